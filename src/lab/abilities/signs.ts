/** A menu says "falls by" or "loses", so the amount beside it is shown without its minus. */
import { Quantity } from '../../combat/abilities/amount-words.ts';
import type { Amount } from '../../core/ability.ts';
import { parseAmount } from '../../core/amount.ts';
import { makeDice } from '../../core/dice.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';

const MINUS = /^\s*[-−]\s*/;

const isAmount = (text: string): boolean =>
  !(unlessRefused(() => parseAmount(text)) instanceof InputError);

export const isLoss = (amount: Amount): boolean =>
  MINUS.test(String(amount)) && new Quantity(amount).isLoss;

/** A loss without its minus. */
export function sizeOf(loss: Amount): Amount {
  if (typeof loss === 'number') return -loss;
  const size = loss.replace(MINUS, '');
  const inner = /^\((.*)\)$/.exec(size)?.[1];
  return inner !== undefined && isAmount(inner) ? inner : size;
}

/** The loss of so much. Text that has its minus already, or is no amount, is left for the reader. */
export function lossOf(size: Amount): Amount {
  if (typeof size === 'number') return -Math.abs(size);
  if (MINUS.test(size) || !isAmount(size)) return size;
  const read = parseAmount(size);
  // Dice that are written as a range would be a subtraction within brackets.
  const text = read.kind === 'dice' ? makeDice(read.dice) : size.trim();
  return isAmount(`-${text}`) && isLoss(`-${text}`) ? `-${text}` : `-(${text})`;
}
