/** What reading a Blood weapon and a Stamina weapon have in common. */
import { at } from '../../../core/lists.ts';
import { BLANK, makeCell } from './cells.ts';
import type { Entry } from './drafts.ts';
import { dateMessage, quote, refusal } from './report.ts';

/** One number of a weapon, and the cell that gave it. */
export interface Figure {
  readonly value: number;
  readonly place: string;
}

/** A weapon, and where the number at a path in it came from. */
export interface Reading<Weapon> {
  readonly weapon: Weapon;
  placeOf(stat: unknown, index: unknown): string | undefined;
}

/** A spreadsheet stores a date as its count of days since 1900, and may show it so. */
const isDateSerial = (number: number): boolean => number > 30_000 && number < 80_000;

/** The whole numbers in an entry. `what` says which of the weapon's they are, and `like` how to write them. */
export function numbersOf({ cell, place }: Entry, what: string, like: string): readonly number[] {
  if (cell === BLANK) throw refusal(place, `${what} is missing: the cell is empty.`);
  const numbers = cell.result?.numbers ?? [];
  if (cell.date || (numbers.length === 1 && isDateSerial(at(numbers, 0)))) {
    throw refusal(place, `${what}: ${dateMessage(cell.text, '2/1')}`);
  }
  if (numbers.length > 0 && numbers.every(Number.isInteger)) return numbers;
  throw refusal(place, `${what}: expected ${like}, not ${quote(cell.text)}.`);
}

/** Files a figure, which may repeat the one already there but not differ from it. */
export function agree<Key, Said extends { value: unknown; place: string }>(
  figures: Map<Key, Said>,
  key: Key,
  figure: Said,
  name: string,
  what: string,
): void {
  const earlier = figures.get(key);
  if (!earlier) figures.set(key, figure);
  else if (earlier.value !== figure.value) {
    const message = `Two different tables or rows share the name ${quote(name)}: ${what} is ${figure.value} here, but ${earlier.value} at ${earlier.place}. Rename or remove one.`;
    throw refusal(figure.place, message);
  }
}

/** An entry for each number of a cell that holds a whole row. */
export const spreadSeries = (entry: Entry): Entry[] =>
  entry.span || !entry.cell.series
    ? [entry]
    : entry.cell.series.map((text) => ({ ...entry, cell: makeCell({ text }) }));
