/** What a rule remembers from its firing until its effects have happened. It is a list of numbers. */

export type Facts = readonly number[];

export const NO_FACTS: Facts = [];

/** Their places. The readings of the rule's roll come last. One that no amount reads stays 0. */
export const SPENT = 0;
export const DAMAGE = 1;
export const MARGIN = 2;
export const EXCESS = 3;
export const READINGS_BEGIN = 4;

export function withFacts(facts: Facts, first: number, ...values: readonly number[]): Facts {
  const all = Array.from({ length: Math.max(facts.length, first + values.length) }, (_, place) =>
    place >= first && place < first + values.length ? values[place - first] : facts[place],
  );
  const length = all.findLastIndex(Boolean) + 1;
  return all.slice(0, length).map((value) => value ?? 0);
}
