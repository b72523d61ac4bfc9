import { at } from '../../core/lists.ts';
import { inPoints } from '../../core/wording.ts';
import type { Comparison } from '../workbench/results.ts';
import type { Chart } from './chart.ts';

/** Smaller differences than this are drawn pale, however small the largest is. */
const LEAST_FULL_COLOUR = 0.1;

const strongestFirst = ({ loadouts }: Comparison): string[] =>
  loadouts.toSorted((a, b) => b.before - a.before).map(({ name }) => name);

/** Each loadout's mean score under both variants, side by side. */
export function comparisonChart(comparison: Comparison): Chart {
  const { labels, loadouts, assumes } = comparison;
  return {
    name: 'comparison',
    title: `Before and after: ${labels.after}`,
    subtitle: `Orange ring: ${labels.before}. Blue dot: ${labels.after}. On the right, the difference in points. ${assumes}`,
    table: [
      ['Loadout', labels.before, labels.after, 'Difference'],
      ...loadouts.map(({ name, before, after, difference }) => [name, before, after, difference]),
    ],
    picture: {
      shifts: loadouts.toSorted((a, b) => b.before - a.before),
      label: 'Mean score against the others',
    },
  };
}

/** What the second variant does to each duel. */
export function differenceChart(comparison: Comparison): Chart {
  const { labels, loadouts, before, after, assumes } = comparison;
  const names = strongestFirst(comparison);
  const squares = loadouts.flatMap(({ name: row }, down) =>
    loadouts.map(({ name: column }, across) => ({
      row,
      column,
      value: at(at(after, down), across) - at(at(before, down), across),
    })),
  );
  const most = squares.reduce((most, { value }) => Math.max(most, value), LEAST_FULL_COLOUR);
  return {
    name: 'difference',
    title: `The change in each duel: ${labels.after}`,
    subtitle: `The points that the row gains (blue) or loses (orange) against the column. Before: ${labels.before}. ${assumes}`,
    table: [
      ['Loadout', 'Opponent', 'Difference'],
      ...squares.map(({ row, column, value }) => [row, column, value]),
    ],
    picture: { rows: names, columns: names, squares, scale: [-most, 0, most], format: inPoints },
  };
}
