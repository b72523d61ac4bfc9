import { type Dice, diceTotal, makeDice, parseDice } from './dice.ts';
import { plainDashes } from './dice-text.ts';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';

const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;

/** Dice against a number, such as `2d6+1>=8`. With no number it is a plain roll. */
export interface Check {
  readonly dice: Dice;
  readonly against: {
    readonly comparison: (typeof COMPARISONS)[number];
    readonly number: number;
  } | null;
}

export function parseCheck(text: string): Check {
  const plain = plainDashes(text)
    .replace(/[≥⩾]|=>/g, '>=')
    .replace(/[≤⩽]|=</g, '<=');
  const comparison = COMPARISONS.find((sign) => plain.includes(sign));
  if (comparison === undefined) return { dice: parseDice(plain), against: null };
  const split = plain.indexOf(comparison);
  const number = plain.slice(split + comparison.length).trim();
  if (!/^-?\d{1,6}$/.test(number)) {
    const shown = text.slice(0, LIMITS.nameLength);
    throw new InputError(`"${shown}" is not a check. Write it like 2d6+1>=8 or 1d20<=12.`);
  }
  return {
    dice: parseDice(plain.slice(0, split)),
    against: { comparison, number: Number(number) },
  };
}

export const makeCheck = ({ dice, against }: Check): string =>
  `${makeDice(dice)}${against === null ? '' : `${against.comparison}${against.number}`}`;

/** Whether the faces pass the check; null for a plain roll. */
export function passes({ dice, against }: Check, faces: readonly number[]): boolean | null {
  if (against === null) return null;
  const total = diceTotal(dice, faces);
  if (total === against.number) return against.comparison.includes('=');
  return against.comparison.includes(total > against.number ? '>' : '<');
}
