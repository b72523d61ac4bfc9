import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { foldName, resolveName } from '../../../core/names.ts';
import type { RowName } from '../weapons/cells.ts';

export type Level = 'none' | 'low' | 'high';
export type Swing = 'steady' | 'swingy';

/** What a description asks of one row. */
export interface Wish {
  readonly level?: Level;
  readonly swing?: Swing;
}

export type Wishes = ReadonlyMap<RowName, Wish>;

/** Phrases to offer a designer. Any of them can be joined with commas. */
export const VOCABULARY = {
  blood: [
    ...['swingy attack', 'steady attack', 'high attack', 'low attack'],
    ...['swingy defense', 'steady defense', 'high defense', 'low defense', 'no defense'],
    ...['ranged', 'quick aim', 'slow aim', 'swingy aim'],
  ],
  stamina: [
    ...['swingy damage', 'steady damage', 'high damage', 'low damage'],
    ...['cheap', 'costly', 'accurate', 'inaccurate'],
  ],
} as const;

interface Meaning extends Wish {
  readonly row?: RowName;
}

const words = (list: string, meaning: Meaning): [string, Meaning][] =>
  list.split(' ').map((word) => [word, meaning]);

const QUALITIES = [
  ...words('high strong heavy big good great', { level: 'high' }),
  ...words('low weak light small poor little bad', { level: 'low' }),
  ...words('swingy wild risky spiky erratic', { swing: 'swingy' }),
  ...words('steady reliable consistent even flat', { swing: 'steady' }),
  ...words('average medium moderate middling decent', {}),
];

const BLOOD_WORDS = new Map([
  ...QUALITIES,
  ...words('attack damage offense offence', { row: 'attack' }),
  ...words('defense defence guard parry', { row: 'defense' }),
  ...words('aim speed ranged bow', { row: 'aim' }),
  ...words('defensive', { row: 'defense', level: 'high' }),
  ...words('quick fast', { row: 'aim', level: 'high' }),
  ...words('slow', { row: 'aim', level: 'low' }),
  ...words('no', { level: 'none' }),
  ...words('melee', { row: 'defense' }),
]);

const STAMINA_WORDS = new Map([
  ...QUALITIES,
  ...words('damage attack', { row: 'damage' }),
  ...words('cost', { row: 'cost' }),
  ...words('accuracy', { row: 'accuracy' }),
  ...words('cheap', { row: 'cost', level: 'low' }),
  ...words('costly expensive tiring', { row: 'cost', level: 'high' }),
  ...words('accurate precise', { row: 'accuracy', level: 'high' }),
  ...words('inaccurate clumsy', { row: 'accuracy', level: 'low' }),
]);

const FILLERS = new Set(['a', 'an', 'the', 'very', 'weapon', 'and', 'but', 'with', 'is', 'to']);

/**
 * Reads a description such as `swingy attack, low defense`. A quality belongs to the next row named
 * in its clause, or else to the last one, or else to the damage. An unknown word is an error.
 */
export function parseDescription(text: string, ruleset: string): Wishes {
  const isBlood = ruleset === 'blood';
  const meanings = isBlood ? BLOOD_WORDS : STAMINA_WORDS;
  const examples = `Try "${isBlood ? 'swingy attack, low defense' : 'cheap, steady damage'}".`;
  if (text.length > LIMITS.noteLength) {
    throw new InputError(
      `The description is longer than the limit of ${LIMITS.noteLength} letters.`,
    );
  }
  const wishes = new Map<RowName, Wish>();
  const grant = (row: RowName, { level, swing }: Wish): void => {
    const wish = wishes.get(row) ?? {};
    if ((level && level !== (wish.level ?? level)) || (swing && swing !== (wish.swing ?? swing))) {
      throw new InputError(`The description asks for two opposite things of the ${row}.`);
    }
    if (level === 'none' && row !== 'defense') {
      throw new InputError(`Only defense can be left out, not ${row}. ${examples}`);
    }
    if (swing && (row === 'cost' || row === 'accuracy')) {
      throw new InputError(`The ${row} is one number, so it cannot be ${swing}. ${examples}`);
    }
    wishes.set(row, { ...wish, ...(level && { level }), ...(swing && { swing }) });
  };
  for (const clause of foldName(text).split(/[,;./]/)) {
    let row: RowName = isBlood ? 'attack' : 'damage';
    const waiting: Wish[] = [];
    for (const word of clause.match(/[\p{L}\p{N}]+/gu) ?? []) {
      if (FILLERS.has(word)) continue;
      const meaning = meanings.get(resolveName('word', word, [...meanings.keys()])) ?? {};
      if (meaning.row === undefined) waiting.push(meaning);
      else grant(meaning.row, meaning);
      // A word such as "cheap" is whole in itself, and takes no quality from its neighbours.
      if (meaning.row === undefined || meaning.level !== undefined) continue;
      // Nor is a "heavy bow" one with a high Aim.
      if (!['ranged', 'bow', 'melee'].includes(word)) row = meaning.row;
      for (const wish of waiting.splice(0)) grant(row, wish);
    }
    for (const wish of waiting) grant(row, wish);
  }
  if (wishes.size === 0) throw new InputError(`The description is empty. ${examples}`);
  if (wishes.has('aim') && wishes.get('defense')?.level === 'none') wishes.delete('defense');
  if (wishes.has('aim') && wishes.has('defense')) {
    throw new InputError('A weapon has either defense (melee) or aim (ranged), not both.');
  }
  return wishes;
}
