import { numbersIn } from '../../../core/described.ts';
import { at, mean, range } from '../../../core/lists.ts';
import type { LabScenario } from '../arena.ts';
import type { Weapon } from '../jobs.ts';
import type { DraftRow, Swing, Wishes, Wishing } from './wishes.ts';

/** A row's standard deviation over its mean: the Shortsword's Attack is 0.24, the Axe's 0.73. */
const MOST_STEADY = 0.3;
const LEAST_SWINGY = 0.6;

/** The height of a row at a place from 0 (its first cell) to 1 (its last). */
const SHAPES: Record<Swing | 'plain', (place: number) => number> = {
  steady: (place) => 0.8 + 0.4 * place,
  plain: (place) => 0.4 + 1.2 * place,
  swingy: (place) => 0.25 + 2.2 * place ** 2.2,
};

/** A first table for a description. `power` scales the rows whose level it leaves open. */
export function draftTable(
  { levels, draft }: Wishing,
  wishes: Wishes,
  sample: LabScenario,
  power: number,
): Weapon {
  const draftRow: DraftRow = (row, length, scale) => {
    const { level, swing = 'plain' } = wishes.get(row) ?? {};
    if (level === 'none') return new Array<number>(length).fill(0);
    const usual = at(levels[row]?.drafts ?? [], level === 'low' ? 0 : level === 'high' ? 2 : 1);
    const height = level === undefined ? usual * scale : usual;
    const shape = range(0, length - 1).map((cell) => SHAPES[swing](cell / Math.max(1, length - 1)));
    return shape.map((part) => Math.round((height * part) / mean(shape)) + 0);
  };
  return draft(draftRow, wishes, power, sample);
}

/** Whether a table is what its description says. */
export const fitsWishes = ({ levels }: Wishing, table: Weapon, wishes: Wishes): boolean =>
  [...wishes].every(([row, { level, swing }]) => {
    const values = numbersIn(table, row);
    const { low = 0, high = 0 } = levels[row] ?? {};
    const average = mean(values);
    const deviation = Math.sqrt(mean(values.map((value) => (value - average) ** 2)));
    const swinginess = deviation === 0 ? 0 : deviation / Math.abs(average);
    return (
      (level !== 'none' || average === 0) &&
      (level !== 'low' || average <= low) &&
      (level !== 'high' || average >= high) &&
      (swing !== 'steady' || swinginess <= MOST_STEADY) &&
      (swing !== 'swingy' || swinginess >= LEAST_SWINGY)
    );
  });
