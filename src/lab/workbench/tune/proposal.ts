import { numbersIn, rowsOf } from '../../../core/described.ts';
import type { Description } from '../../../core/description.ts';
import { at, sum } from '../../../core/lists.ts';
import { finePercent } from '../../../core/wording.ts';
import type { Weapon } from '../jobs.ts';
import type { Proposal, Tuning } from '../results.ts';
import { cellsOf } from '../weapons/cells.ts';

/** A new table for a weapon, with what sets it apart from the old one. */
export function propose(
  description: Description,
  old: Weapon,
  table: Weapon,
  score: number,
): Proposal {
  const values = cellsOf(description, table).map(({ value }) => value);
  const changes = cellsOf(description, old)
    .map(({ name, value }, index) => ({ cell: name, from: value, to: at(values, index) }))
    .filter(({ from, to }) => from !== to);
  const rows = rowsOf(description, old).flatMap(({ key, label }) => {
    const [from, to] = [numbersIn(old, key).join(' '), numbersIn(table, key).join(' ')];
    return from === to ? [] : [`${label} ${from} becomes ${to}.`];
  });
  const points = sum(changes.map(({ from, to }) => Math.abs(to - from)));
  return { table, score, changes, points, summary: rows.join(' ') || 'No change.' };
}

/** Such as `Attack 2 2 3 3 3 4. Defense 0 1 1 2 2 2.` */
export const tableInWords = (description: Description, table: Weapon): string =>
  rowsOf(description, table)
    .map(({ key, label }) => `${label} ${numbersIn(table, key).join(' ')}.`)
    .join(' ');

/** The answers that are worth showing. One that leaves the score as it reads now is none. */
export const worthOffering = ({ start, answers }: Tuning): Proposal[] =>
  answers.filter(({ score }) => finePercent(score) !== finePercent(start.score));
