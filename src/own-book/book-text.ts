import { cached } from "../errata/collections.ts";
import { vocabularyOf } from "../errata/join-lines.ts";
import { letters } from "../errata/text.ts";
import { findFolios } from "../pdf-text/folios.ts";
import { layOutPages } from "../pdf-text/layout-pages.ts";
import { closePdf, type OpenOptions, openPdf } from "../pdf-text/open-pdf.ts";
import { type Passage, toPassages } from "../pdf-text/passages.ts";
import { readPages } from "../pdf-text/read-pages.ts";

export interface PdfFile {
  name: string;
  bytes: Uint8Array;
}

export interface BookPage {
  file: string;
  /** In its file, from 1. */
  number: number;
  /** The rank of its printed number. */
  folio: number;
  widthPt: number;
  heightPt: number;
}

export interface BookPassage extends Passage {
  index: number;
  /** The page of each box. */
  pages: BookPage[];
  leadingPt: number;
}

/** The text of an owner's book, which may be in several files. */
export class BookText {
  readonly pages: BookPage[] = [];
  readonly passages: BookPassage[] = [];
  private readonly keys = new Map<BookPassage, string>();
  private readonly byFolio = new Map<number, BookPassage[]>();
  private vocabulary?: (word: string) => boolean;

  /** Reads the next part of the book. No page is rendered, and the file is not kept open. */
  async add(
    { name, bytes }: PdfFile,
    options: OpenOptions,
    onProgress?: (done: number, total: number) => void,
  ): Promise<void> {
    const pdf = await openPdf(bytes, options);
    const [labels, raw] = await Promise.all([pdf.getPageLabels(), readPages(pdf, onProgress)]).finally(() =>
      closePdf(pdf),
    );
    const layouts = layOutPages(raw);
    const folios = findFolios(layouts.pages, labels, this.pages.at(-1)?.folio ?? 0);
    const pages = raw.map(
      ({ number, widthPt, heightPt }, at): BookPage => ({
        file: name,
        number,
        folio: folios[at] ?? number,
        widthPt,
        heightPt,
      }),
    );
    this.pages.push(...pages);
    for (const found of toPassages(layouts)) {
      const own = found.boxes.map(({ page }) => pages[page - 1] as BookPage);
      const passage = { ...found, index: this.passages.length, pages: own, leadingPt: layouts.leadingOf(found.sizePt) };
      this.passages.push(passage);
      for (const folio of new Set(own.map((page) => page.folio))) cached(this.byFolio, folio, () => []).push(passage);
    }
  }

  onPage(folio: number): BookPassage[] {
    return this.byFolio.get(folio) ?? [];
  }

  /** A passage's letters and digits alone, which no hyphen, ligature or small capital disturbs. */
  keyOf(passage: BookPassage): string {
    return cached(this.keys, passage, () => letters(passage.text));
  }

  readonly isWord = (word: string): boolean => {
    this.vocabulary ??= vocabularyOf(
      this.passages.flatMap(({ boxes }) => boxes.flatMap(({ lines }) => lines.map(({ text }) => text))).join("\n"),
    );
    return this.vocabulary(word);
  };
}
