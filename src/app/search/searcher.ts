import type { Remote } from "comlink";
import { changesText } from "../../library/shelf.ts";
import { type ListedBook, sourceOf } from "../data/books.ts";
import { site, siteUrl } from "../data/site.ts";
import { background, libraryWorker } from "../workers/client.ts";
import type { Services } from "../workers/worker.ts";

const searchWorker = background("search");
let indexed: { key: string; ready: Promise<Remote<Services["search"]>> } | undefined;

export const indexKey = (books: ListedBook[]): string =>
  [
    site.get().catalog?.search,
    ...books.flatMap(({ id, shelf }) => (changesText(shelf) ? id + shelf.revision : [])),
  ].join();

async function index(books: ListedBook[]): Promise<Remote<Services["search"]>> {
  const own = await Promise.all(
    books
      .filter(({ shelf }) => changesText(shelf))
      .map(async (book) => (await libraryWorker()).searchBook(sourceOf(book))),
  );
  const [service, path] = [await searchWorker(), site.get().catalog?.search];
  await service.index(path ? siteUrl(path) : undefined, own);
  return service;
}

/** The search service, with every book indexed as it now is. */
export function searcher(books: ListedBook[]): Promise<Remote<Services["search"]>> {
  const key = indexKey(books);
  if (indexed?.key !== key) {
    indexed = { key, ready: index(books) };
    indexed.ready.catch(() => {
      indexed = undefined;
    });
  }
  return indexed.ready;
}
