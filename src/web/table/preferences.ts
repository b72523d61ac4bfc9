import type { Signal } from '@preact/signals';
import { preference } from '../browser/preference.ts';

export const diceSource = preference('dice', ['rolled', 'real']);

/** A choice that every tab of this browser follows. `read` gives it as it is remembered now. */
export function inEveryTab<Value>(read: () => Signal<Value>): Signal<Value> {
  const chosen = read();
  globalThis.addEventListener?.('storage', () => {
    chosen.value = read().peek();
  });
  return chosen;
}

/**
 * For the fights on this screen, and the setting that a new shared table starts with. A second tab
 * may be the one that faces the players.
 */
export const foesHp = inEveryTab(() => preference('foes-hp', ['shown', 'hidden']));

export const pace = preference('pace', ['steady', 'quick', 'instant']);

const PACES = { steady: 1, quick: 0.4, instant: 0 };

/** A wait at the steady pace, scaled to the pace that was chosen. */
export const paced = (milliseconds: number): number => milliseconds * PACES[pace.peek()];
