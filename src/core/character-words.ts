/** A character's classes, stats, pools and items, in a few words each. */
import type { Numbers, SeenPool } from './character.ts';
import type { SeenFighter } from './game.ts';

/** `Fighter 3` for each class, or `Might 1` for each stat. */
export const numbersInWords = (numbers: Numbers = {}): string[] =>
  Object.entries(numbers).map(([name, value]) => `${name} ${value}`);

/** `Magic 1/2`. */
export const poolInWords = ({ name, now, max }: SeenPool): string => `${name} ${now}/${max}`;

/** `Potion ×2`, and `Rope` for a single one. */
export const itemsInWords = (items: Numbers = {}): string[] =>
  Object.entries(items).map(([name, count]) => (count === 1 ? name : `${name} ×${count}`));

/** Its pools, and then its items. */
export const belongingsInWords = ({ pools = [], items }: SeenFighter): string[] => [
  ...pools.map(poolInWords),
  ...itemsInWords(items),
];
