/** Invented errata in any quantity, the same for the same seed. */

export type Random = () => number;

export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export const pick = <Item>(random: Random, items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;

const ONSETS = "b br c ch d dr f fl g gr h k l m n p pl r s sh st t tr v w".split(" ");
const RIMES = "a an ar at e el en er es i in is o on or ow u un ur y".split(" ");
const VOCABULARY = 12_000;

/** Made-up prose whose words are as unevenly common as those of a real language. */
export function writer(random: Random): { words(count: number): string; sentence(): string; paragraph(): string } {
  const syllable = (): string => pick(random, ONSETS) + pick(random, RIMES);
  const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) =>
    Array.from({ length: rank < 60 ? 1 : 2 + Math.floor(random() * 1.6) }, syllable).join(""),
  );
  const words = (count: number): string => {
    const text = Array.from({ length: count }, () => vocabulary[Math.floor(VOCABULARY ** random()) - 1]).join(" ");
    return text.charAt(0).toUpperCase() + text.slice(1);
  };
  const sentence = (): string => `${words(7 + Math.floor(random() * 10))}.`;
  return { words, sentence, paragraph: () => Array.from({ length: 2 + Math.floor(random() * 3) }, sentence).join(" ") };
}

/** One book in format 1. A third of its entries have an original, and a third are additions. */
export function generateBook(entries: number): string {
  const { words, sentence, paragraph } = writer(seeded(entries));
  const kinds = [
    () => `Replace the last sentence with:\n\n> ${sentence()}\n\nOriginal:\n\n> ${paragraph()}`,
    () => `Replace the second paragraph with:\n\n> ${paragraph()}`,
    () => `Add after the last paragraph:\n\n> **${words(2)}.** ${paragraph()}`,
  ];
  const body = Array.from(
    { length: entries },
    (_, at) => `## Page ${1 + Math.floor(at / 5)}, ${words(2)}\n\n${kinds[at % kinds.length]?.()}`,
  );
  return `---\nbook: Generated\nrelease: 1\n---\n\n${body.join("\n\n")}\n`;
}
