import type { Description } from '../../../core/description.ts';
import { InputError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { foldName, resolveName } from '../../../core/names.ts';
import type { Scenario } from '../../../core/scenario.ts';

export type Level = 'none' | 'low' | 'high';
export type Swing = 'steady' | 'swingy';

/** What a description asks of one row. */
export interface Wish {
  readonly level?: Level;
  readonly swing?: Swing;
}

export type Wishes = ReadonlyMap<string, Wish>;

/** Drafts one row of so many numbers. `scale` applies if its level was left open. */
export type DraftRow = (row: string, length: number, scale: number) => number[];

/** The words in which one game's weapons are wished for. */
export interface Wishing {
  readonly example: string;
  /** To offer a designer. Any of them can be joined with commas. */
  readonly phrases: readonly string[];
  readonly words: ReadonlyMap<string, Meaning>;
  /** The row that may be all zeros. */
  readonly optional?: string;
  /**
   * What the words mean, as the mean of a row, judged by the starter weapons. A row is low at `low`
   * or under, and high at `high` or over; `drafts` are where a low, a plain and a high row begin.
   */
  readonly levels: Readonly<Record<string, { low: number; high: number; drafts: number[] }>>;
  /** Refuses or reconciles wishes that no one weapon can grant. */
  settle?(wishes: Map<string, Wish>): void;
  /** A first table, which is stronger the more `power` it is given. */
  draft(row: DraftRow, wishes: Wishes, power: number, sample: Scenario): object;
}

interface Meaning extends Wish {
  readonly row?: string;
  /** It names a kind of weapon, and so takes no quality: a "heavy bow" has no high Aim. */
  readonly kind?: true;
}

export const words = (list: string, meaning: Meaning): [string, Meaning][] =>
  list.split(' ').map((word) => [word, meaning]);

export const QUALITIES = [
  ...words('high strong heavy big good great', { level: 'high' }),
  ...words('low weak light small poor little bad', { level: 'low' }),
  ...words('swingy wild risky spiky erratic', { swing: 'swingy' }),
  ...words('steady reliable consistent even flat', { swing: 'steady' }),
  ...words('average medium moderate middling decent', {}),
];

const FILLERS = new Set(['a', 'an', 'the', 'very', 'weapon', 'and', 'but', 'with', 'is', 'to']);

/**
 * Reads a description such as `swingy attack, low defense`. A quality belongs to the next row named
 * in its clause, or else to the last one, or else to the damage. An unknown word is an error.
 */
export function parseWishes(text: string, wishing: Wishing, { table }: Description): Wishes {
  const meanings = wishing.words;
  const examples = `Try "${wishing.example}".`;
  if (text.length > LIMITS.noteLength) {
    throw new InputError(
      `The description is longer than the limit of ${LIMITS.noteLength} letters.`,
    );
  }
  const wishes = new Map<string, Wish>();
  const grant = (row: string, { level, swing }: Wish): void => {
    const wish = wishes.get(row) ?? {};
    if ((level && level !== (wish.level ?? level)) || (swing && swing !== (wish.swing ?? swing))) {
      throw new InputError(`The description asks for two opposite things of the ${row}.`);
    }
    if (level === 'none' && row !== wishing.optional) {
      throw new InputError(`Only ${wishing.optional} can be left out, not ${row}. ${examples}`);
    }
    if (swing && !table.rows.find(({ key }) => key === row)?.columns) {
      throw new InputError(`The ${row} is one number, so it cannot be ${swing}. ${examples}`);
    }
    wishes.set(row, { ...wish, ...(level && { level }), ...(swing && { swing }) });
  };
  for (const clause of foldName(text).split(/[,;./]/)) {
    let row = table.rows.find(({ harms }) => harms)?.key ?? '';
    const waiting: Wish[] = [];
    for (const word of clause.match(/[\p{L}\p{N}]+/gu) ?? []) {
      if (FILLERS.has(word)) continue;
      const meaning = meanings.get(resolveName('word', word, [...meanings.keys()])) ?? {};
      if (meaning.row === undefined) waiting.push(meaning);
      else grant(meaning.row, meaning);
      // A word such as "cheap" is whole in itself, and takes no quality from its neighbours.
      if (meaning.row === undefined || meaning.level !== undefined) continue;
      if (!meaning.kind) row = meaning.row;
      for (const wish of waiting.splice(0)) grant(row, wish);
    }
    for (const wish of waiting) grant(row, wish);
  }
  if (wishes.size === 0) throw new InputError(`The description is empty. ${examples}`);
  wishing.settle?.(wishes);
  return wishes;
}
