#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Refusal } from "../errata/problem.ts";
import { addBuild } from "./build.ts";
import { addCheck } from "./check.ts";
import { prepareToExit } from "./exit.ts";
import { addExport } from "./export.ts";
import { addImport } from "./import.ts";
import { addPatch } from "./patch.ts";
import { EXIT, WrongCall } from "./report.ts";
import { addSearch } from "./search.ts";
import { addServe } from "./serve.ts";
import { addSlips } from "./slips.ts";

const program = new Command("tipin")
  .description(
    "Read a book's errata, find any change, and print slips to stick in.\nPATH is a file or a folder. A file that is not in format 1 is imported as it is read.",
  )
  .version(version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

for (const add of [addImport, addCheck, addExport, addSearch, addSlips, addPatch, addServe, addBuild]) add(program);

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on("error", (thrown: NodeJS.ErrnoException) =>
  process.exit(thrown.code === "EPIPE" ? process.exitCode : EXIT.badInput),
);

try {
  await program.parseAsync();
} catch (thrown) {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode && EXIT.wrongCall;
  } else if (
    thrown instanceof Refusal ||
    thrown instanceof WrongCall ||
    (thrown instanceof Error && "syscall" in thrown)
  ) {
    console.error(`error: ${thrown.message}`);
    process.exitCode = thrown instanceof WrongCall ? EXIT.wrongCall : EXIT.badInput;
  } else throw thrown;
} finally {
  prepareToExit();
}
