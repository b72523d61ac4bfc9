import { at, range } from '../../core/lists.ts';
import type { StaminaPick } from './state.ts';

type AmountKind = 'bid' | 'extra' | 'spend';

/** Lists already made, by their least and most. Every step asks for one of the same few. */
const lists: Record<AmountKind, (readonly StaminaPick[])[][]> = { bid: [], extra: [], spend: [] };

/** The picks of each amount from `least` to `most`, in rising order. */
export function amounts(kind: AmountKind, least: number, most: number): readonly StaminaPick[] {
  const row = Math.abs(least);
  lists[kind][row] ??= [];
  const byMost = at(lists[kind], row);
  // `+ 0` turns the -0 of a bid that may recover nothing into 0.
  byMost[most] ??= range(least + 0, most).map((amount) => ({ kind, amount }));
  return at(byMost, most);
}

export function amountOf(pick: StaminaPick): number {
  if ('amount' in pick) return pick.amount;
  throw new TypeError(`Expected an amount of stamina, not a pick of the kind "${pick.kind}".`);
}
