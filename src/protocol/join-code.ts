import { at, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';

/** No vowels, so that a code spells nothing, and none of 0, 1, B, G, L, S and Z, which are misread. */
const SYMBOLS = '23456789CDFHJKMNPQRTVWXY';

export const CODE_LENGTH = 6;

export const drawJoinCode = (random: Random): string =>
  range(1, CODE_LENGTH)
    .map(() => at(SYMBOLS, random.below(SYMBOLS.length)))
    .join('');

/** A code as it was typed: in any letter case, with any spaces or dashes. */
export const parseJoinCode = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
