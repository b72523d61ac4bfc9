import { at, sum } from '../../core/lists.ts';
import type { Chart } from './chart.ts';

interface Matrix {
  readonly loadouts: readonly string[];
  readonly score: readonly (readonly number[])[];
  readonly meta?: readonly number[];
}

export interface MatrixChartOptions {
  /** Strongest first by default. */
  readonly order?: 'given' | 'score' | 'name' | 'meta';
  /** Where a click on a square leads. */
  readonly href?: (row: string, column: string) => string;
  /** What the scores assume. */
  readonly subtitle?: string;
}

export function matrixChart(
  { loadouts, score, meta }: Matrix,
  { order = 'score', href, subtitle = '' }: MatrixChartOptions = {},
): Chart {
  const entries = loadouts.map((name, index) => ({
    name,
    total: sum(at(score, index)),
    weight: meta?.[index] ?? 0,
  }));
  if (order === 'name') entries.sort((a, b) => a.name.localeCompare(b.name));
  else if (order !== 'given') entries.sort((a, b) => b.total - a.total);
  if (order === 'meta') entries.sort((a, b) => b.weight - a.weight);
  const names = entries.map(({ name }) => name);
  const squares = loadouts.flatMap((row, down) =>
    loadouts.map((column, across) => ({ row, column, value: at(at(score, down), across) })),
  );
  return {
    name: 'matrix',
    title: 'Every loadout against every other',
    subtitle:
      `The row's score against the column, out of 100: blue wins, orange loses. ${subtitle}`.trim(),
    table: [['Loadout', ...loadouts], ...loadouts.map((name, row) => [name, ...at(score, row)])],
    picture: {
      rows: names,
      columns: names,
      squares,
      href: href && (({ row, column }) => href(row, column)),
    },
  };
}
