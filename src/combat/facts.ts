/** What a rule remembers from its firing until its effects have happened. It is a list of numbers. */

export type Facts = readonly number[];

export const NO_FACTS: Facts = [];

/** Their places. The readings of the rule's roll come last. One that no amount reads stays 0. */
export const SPENT = 0;
export const DAMAGE = 1;
export const MARGIN = 2;
export const EXCESS = 3;
export const READINGS_BEGIN = 4;

/** It ends at its last number that is not 0, so that the same facts are always the same list. */
export function withFacts(facts: Facts, first: number, ...values: readonly number[]): Facts {
  const all = facts.slice();
  while (all.length < first) all.push(0);
  for (let place = 0; place < values.length; place++) all[first + place] = values[place] ?? 0;
  while (all.length > 0 && all[all.length - 1] === 0) all.pop();
  return all;
}
