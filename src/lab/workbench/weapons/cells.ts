import { at } from '../../../core/lists.ts';
import type { Weapon } from '../jobs.ts';

export type RowName = 'attack' | 'defense' | 'aim' | 'cost' | 'accuracy' | 'damage';

/** One number of a weapon's table. */
export interface Cell {
  /** Such as `attack.6`, or `cost` for a row of one. */
  readonly name: string;
  readonly row: RowName;
  readonly value: number;
}

/** Either ruleset's table as a flat list, so that one search serves both. */
export function cellsOf(table: Weapon): Cell[] {
  const cells = (row: RowName, values: readonly number[]): Cell[] =>
    values.map((value, index) => ({ name: `${row}.${index + 1}`, row, value }));
  if ('cost' in table) {
    return [
      { name: 'cost', row: 'cost', value: table.cost },
      { name: 'accuracy', row: 'accuracy', value: table.accuracy },
      ...cells('damage', table.damage),
    ];
  }
  return [
    ...cells('attack', table.attack),
    ...('aim' in table ? cells('aim', table.aim) : cells('defense', table.defense)),
  ];
}

export const valuesOf = (table: Weapon): number[] => cellsOf(table).map(({ value }) => value);

export const rowsOf = (table: Weapon): RowName[] => [
  ...new Set(cellsOf(table).map(({ row }) => row)),
];

export const rowOf = (table: Weapon, name: RowName): number[] =>
  cellsOf(table).flatMap(({ row, value }) => (row === name ? [value] : []));

/** The same kind of table with other numbers, given in the order of `cellsOf`. */
export function withValues(table: Weapon, values: readonly number[]): Weapon {
  if ('cost' in table) {
    return { ...table, cost: at(values, 0), accuracy: at(values, 1), damage: values.slice(2) };
  }
  const attack = values.slice(0, table.attack.length);
  const other = values.slice(table.attack.length);
  return 'aim' in table ? { ...table, attack, aim: other } : { ...table, attack, defense: other };
}
