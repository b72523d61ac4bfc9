import { numbersIn, rowsOf, type Weapon } from '../../../core/described.ts';
import type { Description, Row } from '../../../core/description.ts';
import { at } from '../../../core/lists.ts';

/** One number of a weapon's table. */
export interface Cell {
  /** Such as `attack.6`, or `cost` for a row of one. */
  readonly name: string;
  /** Such as `Attack on a 6`, `Damage in band 2` or `Cost`. */
  readonly label: string;
  readonly row: Row;
  readonly value: number;
}

const COLUMN_WORDS = { faces: 'on a', bands: 'in band' };

/** Any ruleset's table as a flat list, so that one search serves them all. */
export const cellsOf = (description: Description, table: Weapon): Cell[] =>
  rowsOf(description, table).flatMap((row) =>
    numbersIn(table, row.key).map((value, index) => ({
      name: row.columns ? `${row.key}.${index + 1}` : row.key,
      label: row.columns ? `${row.label} ${COLUMN_WORDS[row.columns]} ${index + 1}` : row.label,
      row,
      value,
    })),
  );

/** The same kind of table with other numbers, given in the order of `cellsOf`. */
export function withValues(
  description: Description,
  table: Weapon,
  values: readonly number[],
): Weapon {
  const left = [...values];
  const rows = rowsOf(description, table).map(({ key, columns }) => {
    const taken = left.splice(0, numbersIn(table, key).length);
    return [key, columns ? taken : at(taken, 0)];
  });
  return { ...table, ...Object.fromEntries(rows) };
}

/** How many faces a table's die has; 0 if it has no die. */
export const facesOf = ({ table: { rows } }: Description, table: Weapon): number =>
  Math.max(
    0,
    ...rows.map((row) => (row.columns === 'faces' ? numbersIn(table, row.key).length : 0)),
  );

/** The table on another die. Each face takes the number that stood as far along the old row. */
export function withFaces(description: Description, table: Weapon, faces: number): Weapon {
  const rows = rowsOf(description, table).filter(({ columns }) => columns === 'faces');
  const stretch = (old: readonly number[]): number[] =>
    Array.from({ length: faces }, (_, face) =>
      at(old, Math.floor(((face + 0.5) * old.length) / faces)),
    );
  const stretched = rows.map(({ key }) => [key, stretch(numbersIn(table, key))]);
  return { ...table, ...Object.fromEntries(stretched) };
}

/** The least that a row has in any ordinary weapon. */
export const usualLeast = ({ tuned, least }: Row): number => tuned?.least ?? Math.max(0, least);
