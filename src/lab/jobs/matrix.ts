import { LIMITS } from '../../core/limits.ts';
import { at, mean } from '../../core/lists.ts';
import { capitalized, finePercent, listed, outOf100, percent } from '../../core/wording.ts';
import type { Chart } from '../charts/chart.ts';
import { shareCell } from '../charts/table.ts';
import type { Matrix } from '../matrix.ts';
import { count, words } from './inputs.ts';
import type { Job } from './job.ts';

/** A grid of more loadouts than this is wider than most terminals. */
const MOST_COLUMNS = 40;
/** A weight below this would read as 0%. */
const LEAST_WEIGHT = 0.005;

export const matrixJob: Job<'matrix'> = {
  work: 'matrix',
  command: {
    name: 'matrix',
    help: 'solve every loadout or class against every other, and find which are worth carrying',
    examples: [
      '--ruleset blood --option dualWield=drop-middle',
      '--ruleset stamina --hp 8',
      '--rulebook rulebooks/tallow-and-iron.yaml --level 1',
    ],
  },
  doing: 'Solving every duel',
  inputs: {
    loadouts: words(
      '--loadout <name>',
      'compare only those named, such as "Axe + Shield" or "Knight 2"',
    ),
    level: count('--level <number>', 'compare every class at this level', LIMITS.levels),
    pairs: { flag: '--no-pairs', help: 'compare single weapons only', read: () => false },
  },
  text(matrix) {
    const ranked = inOrder(matrix, 'score');
    const shown = ranked.length > MOST_COLUMNS ? [] : ranked;
    const width = matrix.score.flat().some((each) => outOf100(each).length > 2) ? 4 : 3;
    const cell = (figure: number | string): string => String(figure).padStart(width);
    const rows = ranked.map(({ name, row }, rank) => [
      rank + 1,
      name,
      outOf100(mean(row), 1).padStart(4),
      shown.map(({ index }) => cell(outOf100(at(row, index)))).join(''),
    ]);
    const carried = inOrder(matrix, 'meta').flatMap(({ name, weight }) =>
      weight > 0 ? `${name} (${finePercent(weight)})` : [],
    );
    const key =
      shown.length > 0
        ? "Each row's score out of 100 against each column, strongest first."
        : 'Mean scores out of 100, strongest first. --json gives every score.';
    return [
      `${capitalized(matrix.assumes)}.\n${key}`,
      [['', 'Loadout', 'Mean', shown.map((_, rank) => cell(rank + 1)).join('')], ...rows],
      `A shrewd group would carry only ${listed(carried)}.`,
    ];
  },
  charts: (matrix) => [matrixChart(matrix)],
};

type Order = 'given' | 'score' | 'name' | 'meta';

function inOrder({ loadouts, score, meta }: Matrix, order: Order) {
  const entries = loadouts.map((name, index) => ({
    name,
    index,
    row: at(score, index),
    weight: at(meta, index),
  }));
  if (order === 'name') entries.sort((a, b) => a.name.localeCompare(b.name));
  else if (order !== 'given') entries.sort((a, b) => mean(b.row) - mean(a.row));
  return order === 'meta' ? entries.sort((a, b) => b.weight - a.weight) : entries;
}

/** `href` is where a click on a square leads. */
export function matrixChart(
  matrix: Matrix,
  { order = 'score', href }: { order?: Order; href?: (row: string, column: string) => string } = {},
): Chart {
  const { loadouts, score, assumes } = matrix;
  const names = inOrder(matrix, order).map(({ name }) => name);
  const squares = loadouts.flatMap((row, down) =>
    loadouts.map((column, across) => ({ row, column, value: at(at(score, down), across) })),
  );
  return {
    name: 'matrix',
    title: 'Every loadout against every other',
    subtitle: `The row's score against the column, out of 100: blue wins, orange loses. Solved for ${assumes}.`,
    table: [
      ['Loadout', ...loadouts],
      ...loadouts.map((name, row) => [name, ...at(score, row).map(shareCell)]),
    ],
    picture: {
      rows: names,
      columns: names,
      squares,
      href: href && (({ row, column }) => href(row, column)),
    },
  };
}

export function metaChart({ loadouts, meta }: Matrix): Chart {
  const weights = loadouts.map((name, index) => ({ name, value: meta[index] ?? 0 }));
  const bars = weights
    .filter(({ value }) => value >= LEAST_WEIGHT)
    .sort((a, b) => b.value - a.value);
  return {
    name: 'meta',
    title: 'What a shrewd group would carry',
    subtitle:
      'The meta: a mix that no loadout beats on average. Whatever is missing does no better.',
    table: [['Loadout', 'Share'], ...weights.map(({ name, value }) => [name, shareCell(value)])],
    picture: { bars, label: 'Share of fighters', format: percent },
  };
}
