/** What a character's stats and levels make of an amount on its sheet. */
import { hasDice, workOut } from '../../core/amount.ts';
import type { CharacterTraits } from '../../core/character.ts';
import type { Dice } from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import type { Expression } from '../../core/expression.ts';
import { LIMITS } from '../../core/limits.ts';
import { range, sum } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';

/** All its stats, the usual ones too, and its levels. */
export type Figured = Pick<CharacterTraits, 'stats' | 'class'>;

/** A stat, a class or `level`, in any letter case. One that it lacks is 0. */
export function figureOf({ stats, class: levels = {} }: Figured, name: string): number {
  const all: Record<string, number> = { ...stats, ...levels, level: sum(Object.values(levels)) };
  return all[matchName(name, Object.keys(all)) ?? ''] ?? 0;
}

export const numberFor = (character: Figured, amount: Expression): number =>
  workOut(amount, (part) => (part.kind === 'name' ? figureOf(character, part.name) : 0));

export function diceSum(first: Dice, second: Dice): Dice {
  const moved = (second.pools ?? []).map((pool) => ({
    ...pool,
    first: pool.first + first.sides.length,
  }));
  return {
    sides: [...first.sides, ...second.sides],
    modifier: first.modifier + second.modifier,
    pools: [...(first.pools ?? []), ...moved],
  };
}

/** An amount as plain dice, which may be none. */
export function diceFor(character: Figured, amount: Expression): Dice {
  if (!hasDice(amount)) return { sides: [], modifier: numberFor(character, amount) };
  if (amount.kind === 'dice') return amount.dice;
  if (amount.kind === 'handful' && !hasDice(amount.count)) {
    const count = Math.min(LIMITS.handful, numberFor(character, amount.count));
    return { sides: range(1, count).map(() => amount.sides), modifier: 0 };
  }
  if (amount.kind === '+' || (amount.kind === '-' && !hasDice(amount.right))) {
    const right: Expression =
      amount.kind === '+' ? amount.right : { kind: 'minus', of: amount.right };
    return diceSum(diceFor(character, amount.left), diceFor(character, right));
  }
  throw new InputError('Dice can only be added here, as in (level)d8 + 2.');
}
