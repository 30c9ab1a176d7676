/** Changes to the owner's errata files, which are kept as format 1 text. */
import { bookId, slug, wordingId } from "../errata/ids.ts";
import type { Draft, ErrataFile, FrontMatter } from "../errata/model.ts";
import { hasErrors, Refusal } from "../errata/problem.ts";
import { readErrataFile } from "../errata/read-file.ts";
import { releaseName } from "../errata/releases.ts";
import { writeErrataFile } from "../errata/write-file.ts";
import type { Shelf } from "./shelf.ts";

export type OwnFiles = Shelf["files"];

export const readOwnFiles = (files: OwnFiles): ErrataFile[] =>
  files.map(({ name, text }) => readErrataFile(text, name).file);

export const fileNameOf = (front: FrontMatter): string =>
  `${[bookId(front), releaseName(front)?.split(".").map(slug).join(".")].filter(Boolean).join("-")}.md`;

/** A file is read back before it is kept, so that nothing is stored that would not open whole. */
function written(file: Omit<ErrataFile, "name">): OwnFiles[number] {
  const [name, text] = [fileNameOf(file.front), writeErrataFile(file)];
  const { problems } = readErrataFile(text, name);
  const fault = problems.find((problem) => hasErrors([problem]));
  if (fault) throw new Refusal(fault.code, fault.message, fault.hint);
  return { name, text };
}

/** Adds a release's entries. They join the file that the release already has, where one with the same id gives way. */
export function addFile(files: OwnFiles, file: Omit<ErrataFile, "name">): OwnFiles {
  const same = files.filter(({ name }) => name === fileNameOf(file.front));
  const [earlier] = readOwnFiles(same);
  const drafts = new Map(
    [...(earlier?.drafts ?? []), ...file.drafts].map((draft) => [
      draft.id || `${wordingId(draft)}${draft.original && `\n${draft.original}`}`,
      draft,
    ]),
  );
  const unique = [...drafts].map(([key, draft], at) =>
    key.includes("\n") && [...drafts.keys()].findIndex((other) => other.startsWith(wordingId(draft))) < at
      ? { ...draft, id: `${wordingId(draft)}-${at}` }
      : draft,
  );
  const merged = written({
    front: { ...earlier?.front, ...file.front },
    introduction: file.introduction || (earlier?.introduction ?? ""),
    drafts: unique,
  });
  return [...files.filter((other) => !same.includes(other)), merged];
}

/** Puts each draft through `change`, which may drop it. */
export function changeDrafts(files: OwnFiles, change: (draft: Draft, file: ErrataFile) => Draft | undefined): OwnFiles {
  return readOwnFiles(files).map((file) =>
    written({ ...file, drafts: file.drafts.flatMap((draft) => change(draft, file) ?? []) }),
  );
}

export const renameBook = (files: OwnFiles, book: string, edition: string): OwnFiles =>
  readOwnFiles(files).map((file) =>
    written({ ...file, front: { ...file.front, book, edition: edition || undefined } }),
  );
