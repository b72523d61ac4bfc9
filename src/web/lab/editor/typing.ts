import type { RulesetId } from '../../../content/tables/armory.ts';
import { parseTable } from '../../../content/tables/armory.ts';
import { InputError } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { capitalized } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { type Cell, cellsOf, withValues } from '../../../lab/workbench/weapons/cells.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import type { Book } from '../../rulebook/books.ts';
import { weaponShelf } from '../../rulebook/shelves.ts';

/** What is in the cells that a person has typed in, by cell. */
export type Typed = ReadonlyMap<string, string>;

export interface Fault {
  /** A cell, or a whole row. */
  readonly place: string;
  readonly message: string;
}

function numberIn(text: string, { row }: Cell): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?\d{1,9}$/.test(plain)) return undefined;
  // A phone's number pad has no minus, which a row that is never above 0 can do without.
  const value = row.most <= 0 ? -Math.abs(Number(plain)) : Number(plain);
  return value === 0 ? 0 : value;
}

/** The table with what was typed, or why that is not yet a weapon. */
export function readTyped(
  ruleset: RulesetId,
  table: Weapon,
  typed: Typed,
): { table: Weapon } | Fault {
  const description = descriptionFor(ruleset);
  const cells = cellsOf(description, table);
  const faultAt = (place: string, cause: string): Fault => ({
    place,
    message: `${cells.find(({ name }) => name === place)?.label ?? capitalized(place)}: ${cause}`,
  });
  const values: number[] = [];
  for (const cell of cells) {
    const value = numberIn(typed.get(cell.name) ?? String(cell.value), cell);
    if (value === undefined) return faultAt(cell.name, 'Type a whole number.');
    values.push(value);
  }
  try {
    return { table: parseTable(ruleset, withValues(description, table, values)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { path = [], message } = at(error.problems, 0);
    const [, , row, index] = path;
    return faultAt(typeof index === 'number' ? `${row}.${index + 1}` : String(row), message);
  }
}

/** Numbers pasted from a spreadsheet's row fill the cells from `first` on. */
export function spill(text: string, cells: readonly Cell[], first: string): Typed {
  const names = cells.map(({ name }) => name);
  const numbers = text.trim().split(/[\s,;]+/);
  const filled = names.slice(names.indexOf(first)).slice(0, numbers.length);
  return new Map(filled.map((name, index) => [name, at(numbers, index)]));
}

/** Only locks on cells that the table has: an import may have changed its rows. */
export const locksOf = (book: Book, { name, table }: { name: string; table: Weapon }): string[] =>
  cellsOf(descriptionFor(book.ruleset), table).flatMap((cell) =>
    weaponShelf.locks(book, name).includes(cell.name) ? cell.name : [],
  );
