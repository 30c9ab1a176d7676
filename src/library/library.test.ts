import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { entry, file } from "../../e2e/errata.ts";
import { wordingId } from "../errata/ids.ts";
import { draftOf } from "../errata/model.ts";
import { readErrataFile } from "../errata/read-file.ts";
import { composeSlips } from "../slips/compose.ts";
import { mergeShelves, readBackup, writeBackup } from "./backup.ts";
import { compareRelease, keepCorrections } from "./compare-release.ts";
import { compileBook } from "./compile.ts";
import { readOwnFiles } from "./own-files.ts";
import { joinAbove, splitDraft } from "./review.ts";
import { emptyShelf } from "./shelf.ts";
import { viewEntry } from "./view.ts";

const parsed = (text, name = "a.md") => readErrataFile(text, name).file;

test.each([
  ["Replace “a” with “b”.", { original: "So a." }, "known", "Amended"],
  ["Replace “a” with “b”.", {}, "quoted", "New words"],
  ["Replace the last sentence with:", { text: "B." }, "unknown", "New sentence"],
  ["Add at the end:", { text: "B." }, "insertion", "Added"],
  ["The map is upside down.", {}, "described", "Text"],
])("%s %j is shown as %s", (instruction, parts, state, holds) => {
  expect(viewEntry(compileBook([parsed(file(entry("Page 1", instruction, parts)))]).book.entries[0])).toMatchObject({
    state,
    holds,
  });
});

test("a newer sheet is compared with the book", () => {
  const change = (page, text) => entry(`Page ${page}, Oars`, "Replace the last sentence with:", { text });
  const compared = compareRelease(
    [parsed(file([change(1, "A."), change(2, "B."), change(3, "C.")], "release: 1"))],
    parsed(file([change(1, "A."), change(2, "Z."), change(4, "D.")], "release: 2"), "b.md"),
  );
  expect(compared).toMatchObject({
    isLater: true,
    repeated: 1,
    added: [{ place: "Page 4, Oars" }],
    reworded: [{ place: "Page 2, Oars" }],
    leftOut: [{ place: "Page 3, Oars" }],
  });
});

test("a newer sheet that repeats the publisher's wording keeps the owner's correction", () => {
  const published = draftOf({ place: "Page 3", instruction: "Delete “oars”." });
  const imported = { ...published, id: wordingId(published) };
  const corrected = { ...imported, place: "Page 31" };
  expect(keepCorrections([{ drafts: [corrected] }], [imported])).toEqual([corrected]);
});

test("an entry that is split and joined again has all its words", () => {
  const draft = draftOf({ place: "Page 1", instruction: "Add:", text: "One.\n\nAlso add:\n\nTwo." });
  const row = { key: 0, source: "", markdown: "", drafts: splitDraft(draft, "text", 5) };
  expect(row.drafts).toMatchObject([{ text: "One." }, { place: "Page 1", instruction: "Also add:", text: "Two." }]);
  expect(joinAbove([row], row, row.drafts[1])[0].drafts).toEqual([draft]);
});

describe("a backup", () => {
  const released = readFileSync(new URL("fixtures/backup-1.json", import.meta.url), "utf8");

  test("of version 1 opens whole, and its keys and hashes still match", () => {
    const [shelf] = readBackup(released);
    expect(JSON.parse(writeBackup([shelf]))).toEqual(JSON.parse(released));
    const { book } = compileBook(readOwnFiles(shelf.files), shelf);
    expect(book.entries.map(({ amended }) => amended)).toEqual(["Sit. Row twice.", null]);
    expect(composeSlips(book).map(({ hash }) => hash)).toEqual(Object.keys(shelf.stuck));
  });

  test.each([
    [released.slice(0, 200), "cut off"],
    [released.replace('"version": 1', '"version": 2'), "later version"],
    [released.replace('"files"', '"flies"'), "damaged at shelves.0.files"],
  ])("that is faulty is refused, %#", (text, message) => expect(() => readBackup(text)).toThrow(message));

  test("removes nothing that only the browser has", () => {
    const [shelf] = readBackup(released);
    const present = { ...emptyShelf(shelf), files: [{ name: "later.md", text: "" }], print: { paper: "a5" } };
    expect(mergeShelves(present, shelf)).toMatchObject({
      files: [{ name: "later.md" }, { name: "reefs-1.md" }],
      print: { paper: "a5", width: "70mm" },
    });
  });
});
