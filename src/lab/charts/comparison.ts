import { dot, link, ruleX, text } from '@observablehq/plot';
import { at } from '../../core/lists.ts';
import { inPoints, percent } from '../../core/wording.ts';
import type { Comparison } from '../workbench/results.ts';
import type { Chart } from './chart.ts';
import { heatMap, squaresOf } from './heat-map.ts';
import { BLUE, labelIn, ORANGE, roomFor } from './ink.ts';

const ROW_HEIGHT = 22;
/** Smaller differences than this are drawn pale, however small the largest is. */
const LEAST_FULL_COLOUR = 0.1;

const strongestFirst = ({ loadouts }: Comparison): string[] =>
  loadouts.toSorted((a, b) => b.before - a.before).map(({ name }) => name);

/** Each loadout's mean score under both variants, side by side. */
export function comparisonChart(comparison: Comparison): Chart {
  const { labels, loadouts, assumes } = comparison;
  const names = strongestFirst(comparison);
  return {
    name: 'comparison',
    title: `Before and after: ${labels.after}`,
    subtitle: `Orange ring: ${labels.before}. Blue dot: ${labels.after}. On the right, the difference in points. ${assumes}`,
    table: [
      ['Loadout', labels.before, labels.after, 'Difference'],
      ...loadouts.map(({ name, before, after, difference }) => [name, before, after, difference]),
    ],
    options: (width) => ({
      width: Math.max(width, roomFor(names.map(labelIn(width))) + 200),
      height: ROW_HEIGHT * names.length + 50,
      marginLeft: roomFor(names.map(labelIn(width))),
      marginRight: 44,
      marginTop: 6,
      marginBottom: 44,
      x: {
        domain: [0, 1],
        ticks: [0, 0.25, 0.5, 0.75, 1],
        tickFormat: percent,
        label: 'Mean score against the others',
        labelAnchor: 'center',
        labelArrow: false,
      },
      y: {
        type: 'point',
        domain: names,
        label: null,
        tickSize: 0,
        tickFormat: labelIn(width),
        grid: true,
      },
      marks: [
        ruleX([0.5], { strokeOpacity: 0.4 }),
        link(loadouts, { x1: 'before', x2: 'after', y: 'name', strokeOpacity: 0.6 }),
        dot(loadouts, { x: 'before', y: 'name', stroke: ORANGE, strokeWidth: 2, r: 5 }),
        dot(loadouts, { x: 'after', y: 'name', fill: BLUE, r: 4 }),
        text(loadouts, {
          y: 'name',
          text: ({ difference }) => inPoints(difference),
          frameAnchor: 'right',
          dx: 34,
        }),
      ],
    }),
  };
}

/** What the second variant does to each duel. */
export function differenceChart(comparison: Comparison): Chart {
  const { labels, loadouts, before, after, assumes } = comparison;
  const names = strongestFirst(comparison);
  const squares = squaresOf(
    loadouts.map(({ name }) => name),
    (row, column) => at(at(after, row), column) - at(at(before, row), column),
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
    options: (width) =>
      heatMap(
        { rows: names, columns: names, squares, scale: [-most, 0, most], format: inPoints },
        width,
      ),
  };
}
