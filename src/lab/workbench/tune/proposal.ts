import { at, sum } from '../../../core/lists.ts';
import { capitalized } from '../../../core/wording.ts';
import type { Weapon } from '../jobs.ts';
import type { Proposal } from '../results.ts';
import { cellsOf, rowOf, rowsOf, valuesOf } from '../weapons/cells.ts';

/** A new table for a weapon, with what sets it apart from the old one. */
export function propose(old: Weapon, table: Weapon, score: number): Proposal {
  const values = valuesOf(table);
  const changes = cellsOf(old)
    .map(({ name, value }, index) => ({ cell: name, from: value, to: at(values, index) }))
    .filter(({ from, to }) => from !== to);
  const rows = rowsOf(old).flatMap((row) => {
    const [from, to] = [rowOf(old, row).join(' '), rowOf(table, row).join(' ')];
    return from === to ? [] : [`${capitalized(row)} ${from} becomes ${to}.`];
  });
  const points = sum(changes.map(({ from, to }) => Math.abs(to - from)));
  return { table, score, changes, points, summary: rows.join(' ') || 'No change.' };
}

/** Such as `Attack 2 2 3 3 3 4. Defense 0 1 1 2 2 2.` */
export const tableInWords = (table: Weapon): string =>
  rowsOf(table)
    .map((row) => `${capitalized(row)} ${rowOf(table, row).join(' ')}.`)
    .join(' ');
