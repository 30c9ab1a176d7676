import { markChanges } from "../amend/diff.ts";
import { wordingId } from "../errata/ids.ts";
import type { Draft, Entry, ErrataFile } from "../errata/model.ts";
import { parseMarkdown } from "../errata/parse-markdown.ts";
import { excerpt } from "../errata/problem.ts";
import { releaseName } from "../errata/releases.ts";
import { type Block, letters, likeness } from "../errata/text.ts";
import { type BookFiles, compileBook } from "./compile.ts";

export interface Listed {
  id: string;
  place: string;
  wording: string;
}

export interface Comparison {
  /** The book's latest release so far. */
  latest: string | null;
  /** Whether the new release sorts after all that the book has. */
  isLater: boolean;
  repeated: number;
  added: Listed[];
  reworded: (Listed & { before: Block[]; after: Block[] })[];
  /** Entries that the sheet lacks. Each may be like one of the added ones, which would then be its rewording. */
  leftOut: (Listed & { like?: Listed })[];
}

const RESEMBLES = 0.5;

const wordingOf = ({ instruction, text }: Pick<Entry, "instruction" | "text">): string =>
  [instruction, text].filter(Boolean).join("\n\n");
const listed = (entry: Entry): Listed => ({
  id: entry.id,
  place: entry.place,
  wording: excerpt(wordingOf(entry).replaceAll("\\", ""), 300),
});

/** What a newer sheet would do to a book, before it is saved. */
export function compareRelease(files: BookFiles, sheet: ErrataFile): Comparison {
  const before = compileBook(files).book;
  const after = compileBook([...files, sheet]).book;
  const name = releaseName(sheet.front);
  const isFresh = ({ origin, status }: Entry): boolean => origin.file === sheet.name && status === "current";
  const fresh = after.entries.filter(isFresh);
  const added = fresh.filter(({ history }) => !history.length);
  const listedAgain = new Set(sheet.drafts.map(wordingId));
  const repeatedIds = new Set(
    files
      .flatMap(({ drafts }) => drafts)
      .flatMap((draft: Draft) => (listedAgain.has(wordingId(draft)) ? draft.id || wordingId(draft) : [])),
  );
  const standing = after.entries.filter((entry) => entry.status === "current" && !isFresh(entry));
  const leftOut = standing.filter(({ id }) => !repeatedIds.has(id));
  const isLike = (old: Entry, other: Entry): boolean =>
    old.page === other.page &&
    letters(old.heading ?? "") === letters(other.heading ?? "") &&
    likeness(old.text ?? old.instruction, other.text ?? other.instruction) >= RESEMBLES;
  return {
    latest: before.releases.at(-1)?.name ?? null,
    isLater: name !== null && after.releases.at(-1)?.name === name && after.releases.length > before.releases.length,
    repeated: standing.length - leftOut.length,
    added: added.map(listed),
    reworded: fresh.flatMap((entry) =>
      entry.history.slice(-1).map((version) => ({
        ...listed(entry),
        ...markChanges(parseMarkdown(wordingOf(version)), parseMarkdown(wordingOf(entry))),
      })),
    ),
    leftOut: leftOut.map((entry) => {
      const like = added.find((other) => isLike(entry, other));
      return { ...listed(entry), like: like && listed(like) };
    }),
  };
}

/**
 * An imported entry's id is made of the publisher's wording, and stays when the owner corrects the entry. A newer sheet
 * that repeats that wording therefore repeats the entry as corrected.
 */
export function keepCorrections(files: ErrataFile[], drafts: Draft[]): Draft[] {
  const kept = new Map(
    files
      .flatMap((file) => file.drafts)
      .filter(({ withdrawn }) => !withdrawn)
      .map((draft) => [draft.id, draft]),
  );
  return drafts.map((draft) =>
    draft.id === wordingId(draft) && !draft.withdrawn ? (kept.get(draft.id) ?? draft) : draft,
  );
}
