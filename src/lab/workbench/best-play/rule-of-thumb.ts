/** Finds the one threshold that best tells when a choice is taken. */
import { sum } from '../../../core/lists.ts';
import type { Measure, RuleOfThumb } from '../results.ts';

export interface Count {
  offered: number;
  taken: number;
}

/** How a choice was offered and taken at each value of each measure. */
export type Counts = ReadonlyMap<Measure, ReadonlyMap<number, Count>>;

/** A rule must account for this share of the variation in whether the choice is taken. */
const LEAST_EXPLAINED = 0.4;
/** It must also rest on this many offers on each side of its threshold. */
const FEWEST_OFFERS = 30;

export const totalOf = (counts: readonly Count[]): Count => ({
  offered: sum(counts.map(({ offered }) => offered)),
  taken: sum(counts.map(({ taken }) => taken)),
});

export const shareOf = ({ offered, taken }: Count): number => Math.min(1, taken / offered);

/** The sum of squares of yes-or-no answers about their mean. */
const variationIn = (count: Count): number => count.taken * (1 - shareOf(count));

/** Null if no threshold tells enough. */
export function ruleOfThumb(counts: Counts): RuleOfThumb | null {
  const rules = [...counts].flatMap(([measure, byValue]) => {
    const sorted = [...byValue].sort(([a], [b]) => a - b);
    const whole = totalOf([...byValue.values()]);
    const low = { offered: 0, taken: 0 };
    return sorted.flatMap(([threshold, { offered, taken }]) => {
      low.offered += offered;
      low.taken += taken;
      const high = { offered: whole.offered - low.offered, taken: whole.taken - low.taken };
      if (Math.min(low.offered, high.offered) < FEWEST_OFFERS) return [];
      const explained = 1 - (variationIn(low) + variationIn(high)) / variationIn(whole);
      const rule = { measure, threshold, atMost: shareOf(low), above: shareOf(high) };
      return explained >= LEAST_EXPLAINED && variationIn(whole) >= 1 ? { rule, explained } : [];
    });
  });
  return rules.sort((a, b) => b.explained - a.explained)[0]?.rule ?? null;
}
