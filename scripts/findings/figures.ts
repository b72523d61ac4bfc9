import { percent } from '../../src/core/wording.ts';
import type { Bar } from '../../src/lab/charts/bars.ts';
import type { Chart } from '../../src/lab/charts/chart.ts';
import type { Square } from '../../src/lab/charts/heat-map.ts';

type Heading = Pick<Chart, 'name' | 'title' | 'subtitle'>;

export const shareBars = (
  heading: Heading,
  label: string,
  bars: readonly Bar[],
  mark?: number,
): Chart => ({
  ...heading,
  table: [['', label], ...bars.map(({ name, value }) => [name, value])],
  picture: { bars, label, format: percent, mark },
});

export const scoreGrid = (
  heading: Heading,
  columnLabel: string,
  squares: readonly Square[],
): Chart => ({
  ...heading,
  table: [
    ['', columnLabel, 'Score'],
    ...squares.map((each) => [each.row, each.column, each.value]),
  ],
  picture: { columnLabel, squares },
});
