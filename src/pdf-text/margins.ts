import { greatest, least } from "../errata/collections.ts";
import type { Line } from "./lines.ts";

/** A page's text block is judged from the pages on the same side, this far before and after it. */
const SAME_SIDE = [-4, -2, 0, 2, 4];
const FEWEST_LINES = 8;
const SMALLER = 0.93;

/** Notes in small type beside the text block. Left among its lines, they would be read into them. */
export function findMarginNotes(pages: Line[][], bodyPt: number): Set<Line> {
  const prose = pages.map((lines) =>
    lines.filter(({ sizePt, text }) => Math.abs(sizePt - bodyPt) < 0.3 && text.length > 25),
  );
  return new Set(
    pages.flatMap((lines, at) => {
      const block = SAME_SIDE.flatMap((step) => prose[at + step] ?? []);
      if (block.length < FEWEST_LINES) return [];
      const [left, right] = [least(block.map((line) => line.left)), greatest(block.map((line) => line.right))];
      return lines.filter(
        (line) =>
          line.sizePt < SMALLER * bodyPt &&
          /\p{L}/u.test(line.text) &&
          (line.right < left - 2 || line.left > right + 2),
      );
    }),
  );
}
