import { commonest, greatest, groupBy } from "../errata/collections.ts";
import { findGutters, toColumns } from "./columns.ts";
import { findFurniture } from "./furniture.ts";
import { type Line, toFragments } from "./lines.ts";
import { findLeadings, type TextBox, toBoxes } from "./paragraphs.ts";
import type { FontInfo, RawPage } from "./read-pages.ts";

export interface Page extends Omit<RawPage, "spans"> {
  /** In reading order. */
  boxes: TextBox[];
  /** Running heads, footers and folios. */
  furniture: Line[];
}

export interface PageLayouts {
  pages: Page[];
  /** The type that most of the text is set in. */
  body: { sizePt: number; font: FontInfo | undefined };
  leadingOf: (sizePt: number) => number;
}

/** A PDF as pages, columns and paragraphs. `setAside` may take a page's tables out before its columns are looked for. */
export function layOutPages(
  raw: RawPage[],
  setAside: (fragments: Line[], page: number) => Line[] = (fragments) => fragments,
): PageLayouts {
  const fragmented = raw.map(({ spans, ...page }) => ({ ...page, fragments: toFragments(spans) }));
  const furniture = findFurniture(fragmented);
  const columned = fragmented.map(({ fragments, ...page }) => {
    const text = setAside(
      fragments.filter((line) => !furniture.has(line)),
      page.number,
    );
    return {
      ...page,
      furniture: fragments.filter((line) => furniture.has(line)),
      columns: toColumns(text, findGutters(text, page.widthPt)),
    };
  });
  const columns = columned.flatMap((page) => page.columns);
  const leadingOf = findLeadings(columns);
  const lines = columns.flatMap((column) => column.lines);
  const weight = ({ text }: Line): number => text.length;
  const pages = columned.map(({ columns: own, ...page }): Page => {
    const rights = new Map(
      [...groupBy(own, ({ number }) => number)].map(([number, same]) => [
        number,
        greatest(same.flatMap((column) => column.lines.map(({ right }) => right))),
      ]),
    );
    return {
      ...page,
      boxes: own.flatMap((column) => toBoxes(column, page.number, rights.get(column.number) ?? 0, leadingOf)),
    };
  });
  return {
    pages,
    leadingOf,
    body: {
      sizePt: commonest(lines, ({ sizePt }) => Math.round(sizePt * 10) / 10, weight) ?? 10,
      font: commonest(lines, ({ font }) => font, weight),
    },
  };
}
