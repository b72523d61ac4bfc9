import { at } from '../../core/lists.ts';
import { inPoints } from '../../core/wording.ts';
import type { Chart } from '../charts/chart.ts';
import { figure, shareCell } from '../charts/table.ts';
import type { Comparison } from '../workbench/results.ts';
import type { Job } from './job.ts';

/** Smaller differences than this are drawn pale, however small the largest is. */
const LEAST_FULL_COLOUR = 0.1;

export const compareJob: Job<'compare'> = {
  work: 'compare',
  command: {
    name: 'compare',
    help: "show what a change of rules does to every loadout's score",
    examples: [
      '--to-option dualWield=drop-middle --svg dual.svg',
      '--ruleset stamina --option breath=4 --to-option breath=full',
    ],
  },
  doing: 'Solving every duel twice',
  inputs: {},
  text: (comparison) => [comparisonChart(comparison).table, comparison.assumes],
  charts: (comparison) => [comparisonChart(comparison), differenceChart(comparison)],
};

const strongestFirst = ({ loadouts }: Comparison): Comparison['loadouts'] =>
  loadouts.toSorted((a, b) => b.before - a.before);

/** Each loadout's mean score under both variants, side by side. */
export function comparisonChart(comparison: Comparison): Chart {
  const { labels, assumes } = comparison;
  const shifts = strongestFirst(comparison);
  return {
    name: 'comparison',
    title: `Before and after: ${labels.after}`,
    subtitle: `Orange ring: ${labels.before}. Blue dot: ${labels.after}. On the right, the difference in points. ${assumes}`,
    table: [
      ['Loadout', labels.before, labels.after, 'Difference'],
      ...shifts.map(({ name, before, after, difference }) => [
        name,
        shareCell(before),
        shareCell(after),
        figure(difference, inPoints),
      ]),
    ],
    picture: { shifts, label: 'Mean score against the others' },
  };
}

/** What the second variant does to each duel. */
function differenceChart(comparison: Comparison): Chart {
  const { labels, loadouts, before, after, assumes } = comparison;
  const names = strongestFirst(comparison).map(({ name }) => name);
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
      ...squares.map(({ row, column, value }) => [row, column, figure(value, inPoints)]),
    ],
    picture: { rows: names, columns: names, squares, scale: [-most, 0, most], format: inPoints },
  };
}
