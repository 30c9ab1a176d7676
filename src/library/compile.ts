import { amendEntries } from "../amend/amend-entries.ts";
import { groupBy } from "../errata/collections.ts";
import { bookId, digest } from "../errata/ids.ts";
import type { Book, Entry, ErrataFile } from "../errata/model.ts";
import { type Problem, warning } from "../errata/problem.ts";
import { resolveBook } from "../errata/resolve-book.ts";
import { readSettings } from "../slips/settings.ts";

export type BookFiles = [ErrataFile, ...ErrataFile[]];

/** Files with the same book and edition are one book. */
export const groupFiles = (files: ErrataFile[]): Map<string, BookFiles> =>
  groupBy(files, ({ front }) => bookId(front)) as Map<string, BookFiles>;

/** What an owner's note on an entry is kept under. It lapses if a later release points the entry somewhere else. */
export const entryKey = ({ id, place, instruction }: Pick<Entry, "id" | "place" | "instruction">): string =>
  digest([id, place, instruction], 12);

/** Makes a book of its files. `originalOf` may give an entry an original that its file lacks. */
export function compileBook(
  files: BookFiles,
  originalOf?: (entry: Entry) => string | undefined,
): { book: Book; problems: Problem[] } {
  const { book, problems } = resolveBook(files, (entries) => {
    if (originalOf) for (const entry of entries) entry.original = originalOf(entry) ?? entry.original;
    return amendEntries(entries);
  });
  const settings = files.flatMap(({ name, front }) =>
    [...readSettings(front.print ?? {}).faults.values()].map(({ code, found, hint }) =>
      warning({ file: name, line: 1 }, code, found, hint),
    ),
  );
  return { book, problems: [...settings, ...problems] };
}
