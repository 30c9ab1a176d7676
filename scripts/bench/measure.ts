import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateBook } from "./generate.ts";

export const scratch: string = mkdtempSync(join(tmpdir(), "tipin-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function generatedFile(entries: number): string {
  const path = join(scratch, `${entries}.md`);
  writeFileSync(path, generateBook(entries));
  return path;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median times of rivals that take turns, so that a busy moment falls on all alike. */
export async function race(rounds: number, ...rivals: (() => unknown)[]): Promise<number[]> {
  const times: number[][] = rivals.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, work] of rivals.entries()) times[at]?.push(await timeMs(work));
  return times.map((own) => percentile(own, 0.5));
}

const REPORT_MEMORY = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** Runs the built command in a process of its own, start-up included. */
export function runCommand(...args: string[]): { ms: number; megabytes: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_MEMORY, "dist/node/cli.js", ...args],
    { encoding: "utf8", maxBuffer: 2 ** 28 },
  );
  if (status !== 0) throw new Error(stderr.slice(-2000));
  return { ms: performance.now() - start, megabytes: Number(stdout.trim().split("\n").at(-1)) / 1024 };
}

export const ms = (value: number): string =>
  `${value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 })} ms`;

/** Prints a row of the table. A missed target fails the run. */
export function row(figure: string, ours: string, peer: string, target?: [text: string, isMet: boolean]): void {
  console.log(`| ${figure} | ${ours} | ${peer} | ${target ? `${target[0]}: ${target[1] ? "met" : "MISSED"}` : ""} |`);
  if (target && !target[1]) process.exitCode = 1;
}
