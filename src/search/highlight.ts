import { termOf, WORD } from "./tokens.ts";

export interface Piece {
  text: string;
  matches: boolean;
}

/** A text cut into the words that match and the stretches between them. */
export function highlight(text: string, terms: ReadonlySet<string>): Piece[] {
  const pieces: Piece[] = [];
  let reached = 0;
  for (const { 0: word, index } of terms.size ? text.matchAll(WORD) : []) {
    if (!terms.has(termOf(word))) continue;
    pieces.push({ text: text.slice(reached, index), matches: false }, { text: word, matches: true });
    reached = index + word.length;
  }
  return [...pieces, { text: text.slice(reached), matches: false }].filter((piece) => piece.text);
}

/** About `length` characters round the first match, cut between words. */
export function snippet(text: string, terms: ReadonlySet<string>, length: number): Piece[] {
  const flat = text.replace(/\s+/g, " ");
  if (flat.length <= length) return highlight(flat, terms);
  let first = 0;
  for (const { 0: word, index } of terms.size ? flat.matchAll(WORD) : []) {
    first = index;
    if (terms.has(termOf(word))) break;
    first = 0;
  }
  const start = first < length * 0.7 ? 0 : flat.indexOf(" ", first - length / 3) + 1;
  const end =
    start + length >= flat.length ? flat.length : Math.max(flat.lastIndexOf(" ", start + length), start + length / 2);
  return highlight(`${start ? "… " : ""}${flat.slice(start, end)}${end < flat.length ? " …" : ""}`, terms);
}
