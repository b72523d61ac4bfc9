import type { Amount } from '../core/ability.ts';
import { type Check, parseCheck, passes } from '../core/check.ts';
import { diceBounds, diceTotal, type Outcome, rollDice, totalOutcomes } from '../core/dice.ts';
import { range, sum } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';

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

/** With more sides than this in all, listing a roll's totals takes too long for a bot. */
const MOST_SIDES_LISTED = 400;
const SAMPLES = 60;

/** For a bot: `rollOutcomes`, or else a fixed sample of rolls, lowest first. */
export const roughOutcomes: (text: string) => readonly Outcome[] = remembering((text) => {
  const { dice } = rollOf(text);
  if (sum(dice.sides) <= MOST_SIDES_LISTED) return rollOutcomes(text);
  const random = seededRandom(0);
  return range(1, SAMPLES)
    .map(() => ({ faces: rollDice(dice.sides, random), weight: 1 / SAMPLES }))
    .sort((one, other) => diceTotal(dice, one.faces) - diceTotal(dice, other.faces));
});

export const leastOf = (amount: Amount): number =>
  typeof amount === 'number' ? amount : diceBounds(rollOf(amount).dice).least;
