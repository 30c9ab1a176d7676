import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entry, file, read } from "../e2e/errata.ts";

const guide = readFileSync(new URL("format.md", import.meta.url), "utf8").replaceAll("\r\n", "\n");
const examples = [...guide.matchAll(/((?:```markdown\n[\s\S]*?\n```\s+)+?)```json\n([\s\S]*?)```/g)];
const [, original, table] = /With this original:\n\n> (.*)\n\n((?:\|.*\n)+)/.exec(guide);
const rows = table
  .trim()
  .split("\n")
  .slice(2)
  .map((row) =>
    row
      .slice(2, -2)
      .split(" | ")
      .map((cell) => cell.trim()),
  );

test("the guide has its examples", () => expect([examples.length, rows.length]).toEqual([2, 9]));

test.each(examples.map(([, files, json]) => [files, json]))("example file %#", async (files, json) => {
  const { entries, problems } = await read(
    ...[...files.matchAll(/```markdown\n([\s\S]*?)```/g)].map(([, text]) => text),
  );
  expect(problems).toEqual([]);
  expect(entries).toMatchObject(JSON.parse(json));
});

test.each(rows)("%s", async (instruction, amended) => {
  const { entries } = await read(file(entry("Page 1", instruction, { original })));
  expect(entries[0].amended ?? "nothing").toBe(amended);
});
