import type { Amount } from '../core/ability.ts';
import { type Check, parseCheck, passes } from '../core/check.ts';
import { diceBounds, type Outcome, totalOutcomes } from '../core/dice.ts';
import { sum } from '../core/lists.ts';

const MOST_REMEMBERED = 1_000;

/** Remembers what was made of recent texts, since a solver meets the same few at every step. */
function remembering<T>(make: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const value = known.get(text) ?? make(text);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(text, value);
    return value;
  };
}

/** Dice, or dice against a number, from a definition that has been checked. */
export const rollOf: (text: string) => Check = remembering(parseCheck);

/** One outcome for each total of plain dice, and for a check one that passes and one that fails. */
export const rollOutcomes: (text: string) => readonly Outcome[] = remembering((text) => {
  const check = rollOf(text);
  const totals = totalOutcomes(check.dice);
  if (check.against === null) return totals;
  return [true, false].flatMap((passed) => {
    const alike = totals.filter(({ faces }) => passes(check, faces) === passed);
    const weight = sum(alike.map((outcome) => outcome.weight));
    return alike.slice(0, 1).map(({ faces }) => ({ faces, weight }));
  });
});

export const leastOf = (amount: Amount): number =>
  typeof amount === 'number' ? amount : diceBounds(rollOf(amount).dice).least;
