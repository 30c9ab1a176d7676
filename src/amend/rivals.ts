import { groupBy } from "../errata/collections.ts";
import type { Entry } from "../errata/model.ts";
import { type Problem, warning } from "../errata/problem.ts";
import { rewrites, targetKey } from "../errata/same-target.ts";
import { letters } from "../errata/text.ts";

/** A paragraph that an entry's cover would hide. */
export interface Claim {
  entry: Entry;
  /** Entries with the same one share their slips. */
  passage: unknown;
  what: string;
}

/** Only so many claims to one paragraph are compared, which keeps the work linear. */
const MOST_RIVALS = 50;

const mayBeSame = (one: string | number | null, other: string | number | null): boolean =>
  one === null || other === null || letters(String(one)) === letters(String(other));

/** Two covers for one paragraph would each hide the other. Both entries get a doubt, which makes flaps of them. */
export function doubtRivals(entries: Entry[], known: Claim[]): Problem[] {
  const blind = entries
    .filter(
      (entry) =>
        entry.status === "current" &&
        entry.original === null &&
        rewrites(entry) &&
        ["paragraph", "rule", "table"].includes(entry.target.unit),
    )
    .map((entry): Claim => ({ entry, passage: entry, what: targetKey(entry) }));
  const byParagraph = groupBy(
    [...known, ...blind],
    ({ entry, what }) => `${entry.page ?? entry.section ?? entry.heading} ${what}`,
  );
  const doubted = [...byParagraph.values()].flatMap((claims) =>
    claims.filter(({ entry, passage }) =>
      claims
        .slice(0, MOST_RIVALS)
        .some(
          (other) =>
            other.passage !== passage &&
            (["heading", "section", "column"] as const).every((part) => mayBeSame(entry[part], other.entry[part])),
        ),
    ),
  );
  return [...new Set(doubted.map(({ entry }) => entry))].map((entry) => {
    if (!entry.doubts.includes(SHARES_PARAGRAPH)) entry.doubts.push(SHARES_PARAGRAPH);
    return warning(
      entry.origin,
      "rival-change",
      SHARES_PARAGRAPH,
      "Give both the same Original:, or name the older one in Replaces:.",
    );
  });
}

export const SHARES_PARAGRAPH = "Another entry changes this paragraph too, so read the two together.";
