import { groupBy, splitBefore } from "../errata/collections.ts";
import { type Line, toLines } from "./lines.ts";

/** Lines that are read from top to bottom. */
export interface Column {
  /** From 1; 0 for text across the columns. */
  number: number;
  lines: Line[];
}

const FEWEST_LINES = 3;
/** A line of prose is at least this share of the page's width. */
const PROSE_WIDTH = 0.17;
const FEWEST_LETTERS = 18;
const NEARBY = [2, 4, 6, 8, 10, 12, 1, 3].flatMap((step) => [-step, step]);
const SLACK_PT = 1.5;

/** Where each column but the first starts: an edge that several lines of prose share, with prose to its left. */
export function findGutters(fragments: Line[], widthPt: number): number[] {
  const prose = fragments.filter(
    ({ left, right, text }) => right - left > PROSE_WIDTH * widthPt && text.length >= FEWEST_LETTERS,
  );
  const edges = splitBefore(
    prose.toSorted((a, b) => a.left - b.left),
    (line, previous) => line.left - previous.left > SLACK_PT,
  );
  const gutters: number[] = [];
  for (const edge of edges.filter((same) => same.length >= 2)) {
    const x = edge[0].left - SLACK_PT;
    const previous = gutters.at(-1) ?? 0;
    if (x < 0.25 * widthPt || x - previous < PROSE_WIDTH * widthPt) continue;
    const onLeft = prose.filter(({ left, right }) => left >= previous && right < x);
    const onRight = prose.filter(({ left }) => left >= x);
    const crossing = prose.filter(({ left, right }) => left < x && right > x);
    const isBeside = onRight.some((line) =>
      onLeft.some((other) => Math.abs(other.baseline - line.baseline) < 4 * line.sizePt),
    );
    if (
      onLeft.length < FEWEST_LINES ||
      onRight.length < FEWEST_LINES ||
      (!isBeside && crossing.length > 2) ||
      crossing.length > 3 * (onLeft.length + onRight.length)
    )
      continue;
    // Headings and bullets may hang to the left of the prose.
    const leftEnd = onLeft.reduce((end, { right }) => Math.max(end, right), 0);
    gutters.push(Math.max(Math.min(x, leftEnd + SLACK_PT), x - 30));
  }
  return gutters;
}

/** A page with too little prose to show its columns takes those of a nearby page on the same side, if nothing crosses them. */
export function withUsualGutters(pages: Line[][], gutters: number[][]): number[][] {
  if (gutters.filter((own) => own.length).length < gutters.length / 3) return gutters;
  return gutters.map((own, at) => {
    const fits = (other: number[] | undefined): boolean =>
      Boolean(other?.length) &&
      !pages[at]?.some(({ left, right, sizePt }) => other?.some((x) => left < x - sizePt && right > x + sizePt));
    return own.length ? own : (NEARBY.map((step) => gutters[at + step]).find(fits) ?? own);
  });
}

/** A page's text in reading order: bands from the top, and in each band the columns from the left. */
export function toColumns(fragments: Line[], gutters: number[]): Column[] {
  const crosses = (line: Line): boolean =>
    gutters.some((x) => line.left < x - line.sizePt && line.right > x + line.sizePt);
  const spanning = fragments.filter(crosses);
  // The rest of a row, and the short last line of a paragraph, go with the line that crosses.
  const follows = (line: Line): boolean =>
    spanning.some((wide) => {
      const drop = line.baseline - wide.baseline;
      const isLast =
        drop > 0 &&
        drop < 1.45 * wide.sizePt &&
        Math.abs(line.left - wide.left) < 2 * wide.sizePt &&
        line.sizePt === wide.sizePt &&
        !/[.!?:]$/.test(wide.text);
      return Math.abs(drop) < 0.3 * wide.sizePt || isLast;
    });
  const wide = new Set(spanning.length ? fragments.filter(follows) : []);
  const bands = splitBefore(
    fragments.toSorted((a, b) => a.baseline - b.baseline),
    (line, previous) => wide.has(line) !== wide.has(previous),
  );
  return bands.flatMap((band) => {
    const numberOf = (line: Line): number =>
      wide.has(line)
        ? 0
        : 1 + gutters.filter((x) => (line.left + Math.min(line.right, line.left + 2 * line.sizePt)) / 2 >= x).length;
    return [...groupBy(band, numberOf)]
      .sort(([a], [b]) => a - b)
      .map(([number, own]) => ({ number, lines: toLines(own) }));
  });
}
