import type { Command } from "commander";
import { FORMAT } from "../errata/model.ts";
import { chooseBooks } from "./books.ts";
import { loadLibrary } from "./files.ts";
import { report } from "./report.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("print the library as JSON")
    .argument("<PATH...>")
    .option("--book <ID>", "only this book")
    .action(async (paths: string[], options: { book?: string }) => {
      const library = await loadLibrary(paths);
      const books = chooseBooks(library.books, options.book);
      report(library.problems);
      console.log(JSON.stringify({ format: FORMAT, books }, null, 2));
    });
}
