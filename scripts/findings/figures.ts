import { percent } from '../../src/core/wording.ts';
import { type Bar, barList } from '../../src/lab/charts/bars.ts';
import type { Chart } from '../../src/lab/charts/chart.ts';
import { heatMap, OUT_OF_100, type Square } from '../../src/lab/charts/heat-map.ts';

type Heading = Pick<Chart, 'name' | 'title' | 'subtitle'>;

export const shareBars = (
  heading: Heading,
  label: string,
  bars: readonly Bar[],
  mark?: number,
): Chart => ({
  ...heading,
  table: [['', label], ...bars.map(({ name, value }) => [name, value])],
  options: (width) => barList({ bars, label, format: percent, mark }, width),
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
  options(width) {
    const rows = [...new Set(squares.map(({ row }) => row))];
    const columns = [...new Set(squares.map(({ column }) => column))];
    return heatMap({ ...OUT_OF_100, rows, columns, columnLabel, squares }, width);
  },
});
