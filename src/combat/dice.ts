import { type Dice, parseDice, totalOutcomes } from '../core/dice.ts';
import { remembering } from '../core/remembering.ts';
import { Roll } from '../core/roll.ts';

/** Dice of which only the total counts. */
export const rollForTotal = (dice: Dice): Roll => new Roll(dice.sides, () => totalOutcomes(dice));

/** Dice from a sheet that has been checked. */
export const diceNamed: (text: string) => { readonly dice: Dice; readonly roll: Roll } =
  remembering(1_000, (text) => {
    const dice = parseDice(text);
    return { dice, roll: rollForTotal(dice) };
  });
