import { commonest, splitBefore } from "../errata/collections.ts";
import type { PageLayouts } from "./layout-pages.ts";
import type { Line } from "./lines.ts";
import { ENDS_SENTENCE, ITEM_MARKER, largest, type TextBox } from "./paragraphs.ts";

/**
 * `aside` is what errata do not count as a paragraph: flavour text, captions, tables, code, footnotes. A `label` is
 * a short line such as "Range: 30 feet".
 */
export type Kind = "heading" | "prose" | "item" | "label" | "aside";

/** A paragraph, heading or list item of a book, with a box for each column that it runs over. */
export interface Passage {
  boxes: [TextBox, ...TextBox[]];
  kind: Kind;
  /** Its lines run together, for searching. */
  text: string;
  sizePt: number;
  /** It is in the size that most of the book is. */
  isBodySize: boolean;
}

const CAPTION = /^(?:figure|fig\.|table|listing|example|diagram) ?[\dA-Z][\d.-]*(?:[:.] | [–—-] |$)/i;
const LABEL = /^[^:]{2,30}: /;
const SAME_SIZE = 0.06;

const share = (lines: Line[], holds: (font: Line["font"]) => boolean): number => {
  const spans = lines.flatMap((line) => line.spans);
  const count = (own: typeof spans): number => own.reduce((total, { text }) => total + text.length, 0);
  return count(spans.filter(({ font }) => holds(font))) / Math.max(1, count(spans));
};

const familyOf = (name: string): string => name.replace(/[-,].*|(?:bold|italic|regular|roman|oblique|mt|ps)+$/gi, "");

function kindOf({ lines }: TextBox, text: string, sizePt: number, body: PageLayouts["body"]): Kind {
  const ratio = sizePt / body.sizePt;
  const [isBold, ends] = [share(lines, ({ bold }) => bold) > 0.9, ENDS_SENTENCE.test(text)];
  const isOtherFace = share(lines, ({ name }) => familyOf(name) !== familyOf(body.font?.name ?? "")) > 0.9;
  const isCode = !body.font?.monospace && share(lines, ({ monospace }) => monospace) > 0.85;
  if (!/\p{L}{2}/u.test(text) || CAPTION.test(text) || isCode) return "aside";
  const isShort = lines.length < 3 && text.length < 110;
  const hasCells = lines.some(({ gaps }) => gaps > (/^[\d.]+ /.test(text) ? 1 : 0)) && !ends;
  if (isShort && ratio > 1.12 && !/[.,]$/.test(text)) return "heading";
  if (
    isShort &&
    !hasCells &&
    ratio > 0.95 &&
    !/[.,;:]$/.test(text) &&
    (isBold || (isOtherFace && !/^\p{Ll}/u.test(text))) &&
    !/^[^\w(]/.test(text)
  )
    return "heading";
  if (ITEM_MARKER.test(text) && !hasCells && ratio > 0.8) return "item";
  if (lines.length === 1 && !ends && LABEL.test(text)) return "label";
  const isRow = lines[0].gaps > 0 && lines.length < 5 && /^[\d–+-]+ /.test(text);
  if (hasCells || isRow || ratio < 0.85 || share(lines, ({ italic }) => italic) > 0.85) return "aside";
  if (lines.length === 1 && !ends) return text.split(" ").length < 6 ? "aside" : "prose";
  return "prose";
}

/** Whether a box carries on a passage that was cut off at the foot of a column, or by a table. */
function continues(passage: Passage, box: TextBox, next: Passage, indents: boolean): boolean {
  const last = passage.boxes.at(-1) as TextBox;
  const [end, [start, second]] = [last.lines.at(-1) as Line, box.lines];
  const isElsewhere = box.page !== last.page || box.column !== last.column;
  const isLower = /^\p{Ll}/u.test(start.text);
  if (
    Math.abs(next.sizePt - passage.sizePt) > SAME_SIZE * passage.sizePt ||
    next.kind === "heading" ||
    next.kind === "item" ||
    box.page > last.page + 2
  )
    return false;
  const isFull = end.right > last.right - 0.12 * (last.right - last.left);
  if (!isElsewhere || (next.kind === "aside" && !isLower)) return false;
  if (!ENDS_SENTENCE.test(end.text) && isLower && last.lines.length > 1) return true;
  if (!ENDS_SENTENCE.test(end.text))
    return isFull && (isLower || next.kind === "prose" || ENDS_SENTENCE.test(start.text));
  const isFlush = !second || start.left <= second.left + 1;
  return (
    indents &&
    passage.kind === "prose" &&
    next.kind === "prose" &&
    isFlush &&
    end.right > last.right - 2 &&
    !start.spans[0]?.font.bold &&
    !end.text.endsWith(":")
  );
}

/** A plain table: every line is a row with the same number of cells. */
export const isTable = ({ kind, boxes: [{ lines }] }: Passage): boolean =>
  kind === "aside" && lines.length > 1 && lines.every(({ gaps }) => gaps > 0 && gaps === lines[0].gaps);

function isNextRow({ kind, boxes: [box] }: Passage, { kind: nextKind, boxes: [next] }: Passage): boolean {
  const step = next.lines[0].baseline - (box.lines.at(-1)?.baseline ?? 0);
  const isAligned = [...box.lines, ...next.lines].every(({ gaps }) => gaps > 0 && gaps === box.lines[0].gaps);
  return (
    kind === "aside" &&
    nextKind === "aside" &&
    isAligned &&
    box.page === next.page &&
    step > 0 &&
    step < 2.5 * next.lines[0].sizePt
  );
}

function isSecondLine(heading: Passage, next: Passage): boolean {
  const [above, line] = [heading.boxes[0].lines.at(-1) as Line, next.boxes[0].lines[0]];
  const step = line.baseline - above.baseline;
  const isAlike =
    heading.kind === "heading" &&
    next.kind === "heading" &&
    above.font === line.font &&
    Math.abs(heading.sizePt - next.sizePt) < 0.2;
  return (
    isAlike &&
    heading.boxes[0].page === next.boxes[0].page &&
    step > 0 &&
    step < 1.5 * largest(line) &&
    !/^\d+\./.test(next.text)
  );
}

/** A table's wordier rows read as prose, and are known by lying between its other rows and its caption. */
function markTableRows(passages: Passage[]): void {
  const isTabular = ({ kind, boxes: [{ lines }], text }: Passage): boolean =>
    kind === "aside" && (lines.some(({ gaps }) => gaps > 0) || /^table /i.test(text));
  let last: number | undefined;
  for (const [at, passage] of passages.entries()) {
    const [box, opening] = [passage.boxes[0], passages[last ?? -1]];
    const isCut =
      opening &&
      (box.page !== opening.boxes[0].page || box.column !== opening.boxes[0].column || CAPTION.test(opening.text));
    const isInset = opening && box.left > opening.boxes[0].left + passage.sizePt;
    if (
      isCut ||
      (!isTabular(passage) &&
        !isInset &&
        ENDS_SENTENCE.test(passage.text) &&
        (box.lines.length > 3 || !box.lines[0].gaps))
    )
      last = undefined;
    if (!isTabular(passage)) continue;
    for (const row of passages.slice(last ?? at, at))
      if (row.kind !== "heading" || row.sizePt <= passage.sizePt + 0.2) row.kind = "aside";
    last = at;
  }
}

/** A table that was taken for two columns leaves a stack of short single lines. */
function markCells(passages: Passage[]): void {
  const isCell = ({ kind, boxes: [{ lines }], text }: Passage): boolean =>
    (kind === "prose" || kind === "aside") &&
    lines.length === 1 &&
    text.length < 60 &&
    !text.endsWith(":") &&
    !lines[0].font.monospace;
  for (const run of splitBefore(passages, (passage, previous) => !isCell(passage) || !isCell(previous))) {
    if (run.length > 3 && run.some(({ kind }) => kind === "aside")) for (const cell of run) cell.kind = "aside";
  }
}

/** A book's text in reading order, with paragraphs that run over a column or a page made whole. */
export function toPassages({ pages, body }: PageLayouts): Passage[] {
  const passages = pages
    .flatMap(({ boxes }) => boxes)
    .map((box): Passage => {
      const text = box.lines.map((line) => line.text).join(" ");
      const sizePt =
        commonest(
          box.lines,
          (line) => line.sizePt,
          (line) => line.text.length,
        ) ?? 0;
      return {
        boxes: [box],
        text,
        sizePt,
        isBodySize: Math.abs(sizePt - body.sizePt) < 0.3,
        kind: kindOf(box, text, sizePt, body),
      };
    });
  markTableRows(passages);
  markCells(passages);
  const long = passages
    .filter(({ kind, boxes }) => kind === "prose" && boxes[0].lines.length > 1)
    .map(({ boxes }) => boxes[0].lines);
  const indents = long.filter(([first, second]) => first.left > (second?.left ?? 0) + 3).length > long.length / 4;
  const joined: Passage[] = [];
  let open: Passage | undefined;
  for (const passage of passages) {
    const [box] = passage.boxes;
    const last = joined.at(-1);
    if (last && (isSecondLine(last, passage) || isNextRow(last, passage))) {
      last.boxes[0].lines.push(...box.lines);
      last.boxes[0].right = Math.max(last.boxes[0].right, box.right);
      last.text += ` ${passage.text}`;
    } else if (open && continues(open, box, passage, indents)) {
      open.boxes.push(box);
      open.text += ` ${passage.text}`;
    } else {
      joined.push(passage);
      if (passage.kind !== "aside") open = passage.kind === "prose" || passage.kind === "item" ? passage : undefined;
    }
  }
  return joined;
}
