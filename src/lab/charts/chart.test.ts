import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { matrixChart } from '../jobs/matrix.ts';
import { sweepCharts } from '../jobs/sweep.ts';
import { sweep } from '../workbench/sweep/sweep.ts';
import { parseAxis } from '../workbench/sweep/values.ts';
import { barList } from './bars.ts';
import { chartCsv, chartSvg, drawChart } from './chart.ts';
import { lineChart } from './lines.ts';

const { document } = parseHTML('<!doctype html><html></html>');
const textsOf = (chart) =>
  [...drawChart(chart, document).querySelectorAll('text')].map((text) => text.textContent);
const matrixOf = (...loadouts) => ({
  loadouts,
  score: [
    [0.5, 0.25],
    [0.75, 0.5],
  ],
  meta: [0, 1],
  assumes: 'best play',
});
const sweepOf = (weapon, ...axes) =>
  sweep({
    scenario: {
      ruleset: 'blood',
      fighters: ['A', 'B'].map((name) => ({ name, hp: 3, weapons: [weapon] })),
    },
    axes: axes.map(parseAxis),
  });

test('a matrix puts the strongest first, and writes each score in its square', () => {
  const texts = textsOf(matrixChart(matrixOf('Club', 'Axe')));
  expect(texts).toEqual(['Axe', 'Club', 'Axe', 'Club', '50', '25', '75', '50']);
});

test('a square of the matrix can lead to its duel', () => {
  const chart = matrixChart(matrixOf('Club', 'Axe'), {
    href: (row, column) => `#${row}-${column}`,
  });
  expect(drawChart(chart, document).outerHTML).toContain('href="#Club-Axe"');
});

test('an SVG file has no links, whose namespace it does not declare', () => {
  const svg = chartSvg(matrixChart(matrixOf('Club', 'Axe'), { href: () => '#/lab' }), document);
  expect(svg).not.toContain('href');
  expect(svg.match(/<rect/g)).toHaveLength(5);
});

test('on a phone, a long name leaves room for the figures', () => {
  const names = [1, 2].map((number) => `${'Vorpal '.repeat(8)}${number}`);
  const bars = names.map((name) => ({ name, value: 0.5 }));
  const options = barList({ bars, label: 'Score', format: String }, 296);
  expect(0.75 * options.width).toBeLessThan(296);
  expect(names.map(options.y.tickFormat)).toEqual([
    'Vorpal Vorp…pal Vorpal 1',
    'Vorpal Vorp…pal Vorpal 2',
  ]);
});

test('a name stays text in an SVG file', () => {
  const svg = chartSvg(matrixChart(matrixOf('<script>x</script>', 'A\u00a0& B')), document);
  expect(svg).toContain('&lt;script&gt;');
  expect(svg).not.toMatch(/<script|&nbsp;|& /);
});

test('in a spreadsheet a name stays text, and a number stays a number', () => {
  const table = [['=1+1', '@a', 'b, "c"', -0.123456789, null]];
  expect(chartCsv({ table })).toBe('\uFEFF"\'=1+1","\'@a","b, ""c""",-0.123457,\r\n');
});

test('every word on an axis is labelled, however many there are', () => {
  const [score] = sweepCharts(sweepOf('Axe', 'A.weapons'));
  expect(textsOf(score)).toEqual(expect.arrayContaining(['Shortsword', 'Axe', 'Crossbow']));
});

test('a second setting gives a named line for each value, or a grid if they are many', () => {
  expect(textsOf(sweepCharts(sweepOf('Axe', 'A.hp=1,2', 'B.hp=7,8'))[0])).toContain('8');
  const [grid] = sweepCharts(sweepOf('Axe', 'A.hp=1,2', 'B.hp=1..7'));
  expect(drawChart(grid, document).querySelectorAll('rect')).toHaveLength(14);
});

test('a fight that may never end is a gap, not a length of 0', () => {
  const [, length] = sweepCharts(sweepOf('Shield', 'baseDefense=2'));
  expect(length.subtitle).toContain('may never end');
  expect(drawChart(length, document).querySelectorAll('circle')).toHaveLength(0);
});

test('the labels of lines that all end at the top stay on the chart, and apart', () => {
  const points = ['A', 'B', 'C', 'D'].map((series) => ({ x: '1', y: 1, series }));
  const { marks } = lineChart({ points, xLabel: '', yLabel: '', format: String, top: 1 }, 600);
  const heights = marks.at(-1).data.map(({ y }) => y);
  expect([Math.max(...heights), new Set(heights).size]).toEqual([1, 4]);
});
