import type { Draft } from "../errata/model.ts";
import type { SourceBlock } from "./source.ts";

export type Omission =
  NonNullable<SourceBlock["noise"]> | "heading" | "question and answer" | "repeat" | "no correction";

/** A stretch of the source and what became of it. Every block of a source is in exactly one segment. */
export interface Segment {
  blocks: SourceBlock[];
  drafts: Draft[];
  /** Why it gave no entry. */
  leftOut?: Omission;
  /** The book that the segment itself names. */
  book?: string;
}
