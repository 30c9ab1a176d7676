/** Typesets the sample rulebook as a PDF, so that finding passages can be tried and tested without anyone's book. */
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { SAMPLE_PDF } from "../src/library/view-types.ts";
import { PAGES } from "./sample-book-text.ts";
import { typesetBook } from "./typeset-book.ts";

const path = `dist/app/${SAMPLE_PDF.path}`;
await mkdir(dirname(path), { recursive: true });
await writeFile(path, await typesetBook(PAGES, 130));
