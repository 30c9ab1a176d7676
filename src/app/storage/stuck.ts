import { type StuckSlip, without } from "../../library/shelf.ts";
import { changeShelf, type Named } from "./shelves.ts";

/** Notes slips as stuck in. The outdated slips of the same entries are taken to be gone from under them. */
export const stickIn = (book: Named, slips: Record<string, StuckSlip>, outdated: string[] = []): Promise<unknown> =>
  changeShelf(book, ({ stuck }) => ({ stuck: { ...without(stuck, outdated), ...slips } }));

export const peelOut = (book: Named, hashes: string[]): Promise<unknown> =>
  changeShelf(book, ({ stuck }) => ({ stuck: without(stuck, hashes) }));
