import { at, mean, range } from '../../../core/lists.ts';
import { FACES } from '../../../rulesets/blood/weapons.ts';
import type { LabScenario } from '../arena.ts';
import type { Weapon } from '../jobs.ts';
import { type RowName, rowOf } from '../weapons/cells.ts';
import type { Swing, Wish, Wishes } from './wishes.ts';

/**
 * What the words mean, as the mean of a row, judged by the starter weapons. A row is low at `low`
 * or under, and high at `high` or over; `drafts` are where a low, a plain and a high row begin.
 */
const LEVELS: Record<RowName, { low: number; high: number; drafts: readonly number[] }> = {
  attack: { low: 2.2, high: 3.5, drafts: [1.9, 2.9, 3.9] },
  defense: { low: 1, high: 2.5, drafts: [0.7, 1.7, 2.9] },
  aim: { low: -2, high: -1, drafts: [-2.5, -1.5, -0.6] },
  damage: { low: 6, high: 10, drafts: [5, 8, 12] },
  cost: { low: 2, high: 5, drafts: [2, 3, 5] },
  accuracy: { low: -1, high: 1, drafts: [-1, 0, 1] },
};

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
export function draftTable(wishes: Wishes, { options }: LabScenario, power: number): Weapon {
  const draft = (row: RowName, length: number): number[] => {
    const { level, swing = 'plain' } = wishes.get(row) ?? {};
    if (level === 'none') return new Array<number>(length).fill(0);
    const usual = at(LEVELS[row].drafts, level === 'low' ? 0 : level === 'high' ? 2 : 1);
    if (row === 'accuracy') return [usual];
    // Less is better in a cost and in a wait. The cost is left alone while damage can be scaled.
    const fixed = level !== undefined || (row === 'cost' && !wishes.get('damage')?.level);
    const height = fixed ? usual : row === 'cost' || row === 'aim' ? usual / power : usual * power;
    const shape = range(0, length - 1).map((cell) => SHAPES[swing](cell / Math.max(1, length - 1)));
    const values = shape.map((part) => Math.round((height * part) / mean(shape)) + 0);
    return row === 'aim' ? values.reverse() : values;
  };
  if ('bands' in options) {
    const [cost, accuracy] = [at(draft('cost', 1), 0), at(draft('accuracy', 1), 0)];
    return { cost: Math.max(1, cost), accuracy, damage: draft('damage', options.bands.length) };
  }
  const attack = draft('attack', FACES);
  return wishes.has('aim')
    ? { attack, aim: draft('aim', FACES) }
    : { attack, defense: draft('defense', FACES) };
}

/** Whether a table is what its description says. */
export const fitsWishes = (table: Weapon, wishes: Wishes): boolean =>
  [...wishes].every(([row, wish]) => fitsWish(row, rowOf(table, row), wish));

function fitsWish(row: RowName, values: readonly number[], { level, swing }: Wish): boolean {
  const average = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - average) ** 2)));
  const swinginess = deviation === 0 ? 0 : deviation / Math.abs(average);
  return (
    (level !== 'none' || average === 0) &&
    (level !== 'low' || average <= LEVELS[row].low) &&
    (level !== 'high' || average >= LEVELS[row].high) &&
    (swing !== 'steady' || swinginess <= MOST_STEADY) &&
    (swing !== 'swingy' || swinginess >= LEAST_SWINGY)
  );
}
