import type { Amount } from '../core/ability.ts';
import { parseCheck, passes } from '../core/check.ts';
import { type Dice, diceBounds, type Outcome, totalOutcomes } from '../core/dice.ts';
import { sum } from '../core/lists.ts';
import { remembering } from '../core/remembering.ts';
import { Roll } from '../core/roll.ts';
import type { LiveDice } from './fight.ts';

/** Dice of which only the total counts. */
export const rollForTotal = (dice: Dice): Roll => new Roll(dice.sides, () => totalOutcomes(dice));

/** Dice, or dice against a number, from a definition that has been checked. */
export const diceNamed: (text: string) => LiveDice = remembering(1_000, (text) => {
  const check = parseCheck(text);
  const { dice, against } = check;
  const passOrFail = (): Outcome[] => {
    const totals = totalOutcomes(dice);
    return [true, false].flatMap((passed) => {
      const alike = totals.filter(({ faces }) => passes(check, faces) === passed);
      const weight = sum(alike.map((outcome) => outcome.weight));
      return alike.slice(0, 1).map(({ faces }) => ({ faces, weight }));
    });
  };
  const roll = against === null ? rollForTotal(dice) : new Roll(dice.sides, passOrFail);
  return { dice, against, text, roll };
});

export const leastOf = (amount: Amount): number =>
  typeof amount === 'number' ? amount : diceBounds(diceNamed(amount).dice).least;
