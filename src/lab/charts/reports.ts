import { barY, ruleY, text } from '@observablehq/plot';
import { range } from '../../core/lists.ts';
import { capitalized, percent } from '../../core/wording.ts';
import type { Matrix } from '../matrix.ts';
import type { Simulation } from '../simulation.ts';
import type { Headcount, WeaponReport } from '../workbench/results.ts';
import { barList } from './bars.ts';
import type { Chart } from './chart.ts';
import { BLUE } from './ink.ts';
import { lineChart } from './lines.ts';

/** A bar needs this many pixels for its number to be read. */
const LABELLED_BAR = 26;
const LONGEST_UNBROKEN_AXIS = 14;
/** A weight below this would read as 0%. */
const LEAST_WEIGHT = 0.005;

interface Column {
  readonly group: string;
  readonly value: number;
  readonly chance: number;
}

/** The chance of each whole number, with one panel for each group. */
function histogram(columns: readonly Column[], label: string): Chart['options'] {
  const values = [...new Set(columns.map(({ value }) => value))].sort((a, b) => a - b);
  const [least = 0, most = least] = [values[0], values.at(-1)];
  const domain = most - least < LONGEST_UNBROKEN_AXIS ? range(least, most) : values;
  const groups = [...new Set(columns.map(({ group }) => group))];
  const place = { x: 'value', y: 'chance', fy: 'group' };
  return (width) => {
    const everyNth = Math.ceil((LABELLED_BAR * domain.length) / width);
    return {
      width,
      height: 70 + 70 * groups.length,
      marginTop: 18,
      marginBottom: 42,
      marginLeft: 4,
      marginRight: groups.length > 1 ? 62 : 4,
      x: { domain, label, tickSize: 0, ticks: domain.filter((_, index) => index % everyNth === 0) },
      y: { axis: null },
      fy: { domain: groups, label: null, padding: 0.3, axis: groups.length > 1 ? 'right' : null },
      marks: [
        ruleY([0], { strokeOpacity: 0.3 }),
        barY(columns, { ...place, fill: BLUE }),
        text(everyNth === 1 ? columns : [], {
          ...place,
          text: ({ chance }: Column) => percent(chance),
          dy: -8,
          fontSize: 11,
        }),
      ],
    };
  };
}

export function spreadChart({ name, spreads, spreadsAssume }: WeaponReport): Chart {
  const columns = spreads.flatMap(({ row, chances }) =>
    chances.map((each) => ({ ...each, group: capitalized(row) })),
  );
  const averages = spreads.map(
    ({ row, mean, deviation }) =>
      `${capitalized(row)} averages ${mean.toFixed(1)}, give or take ${deviation.toFixed(1)}.`,
  );
  return {
    name: `${name} spread`,
    title: 'How its numbers fall',
    subtitle: [...averages, spreadsAssume].join(' '),
    table: [
      ['Row', 'Value', 'Chance'],
      ...columns.map(({ group, value, chance }) => [group, value, chance]),
    ],
    options: histogram(columns, 'Points'),
  };
}

/** One chart for single weapons and one for pairs, where there are any. */
export function matchupCharts({ name, matchups }: WeaponReport, assumes: string): Chart[] {
  return [false, true].flatMap((ofPairs) => {
    const met = matchups.filter(({ pair }) => pair === ofPairs).toReversed();
    const bars = met.map(({ opponent, score }) => ({
      name: opponent,
      value: score,
      highlighted: score < 0.5,
    }));
    if (bars.length === 0) return [];
    return {
      name: `${name} against ${ofPairs ? 'pairs' : 'weapons'}`,
      title: `${name} against ${ofPairs ? 'two weapons' : 'each weapon'}`,
      subtitle: `Blue where it is ahead, orange where it is behind. ${assumes}`,
      table: [['Opponent', 'Score'], ...met.map(({ opponent, score }) => [opponent, score])],
      options: (width) =>
        barList({ bars, label: 'Score', format: percent, mark: 0.5, end: 1 }, width),
    };
  });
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
    table: [['Loadout', 'Share'], ...weights.map(({ name, value }) => [name, value])],
    options: (width) => barList({ bars, label: 'Share of fighters', format: percent }, width),
  };
}

export function lengthChart({ length, fights }: Simulation): Chart {
  const columns = length.histogram.map((bar) => ({
    group: '',
    value: bar.rounds,
    chance: bar.fights / fights,
  }));
  return {
    name: 'fight-length',
    title: 'How long it lasts',
    subtitle: `Four fights in five take from ${length.p10} to ${length.p90} rounds. The longest took ${length.longest}.`,
    table: [
      ['Rounds', 'Fights'],
      ...length.histogram.map(({ rounds, fights }) => [rounds, fights]),
    ],
    options: histogram(columns, 'Rounds'),
  };
}

export function headcountChart({ monster, tried, assumes }: Headcount): Chart {
  const points = tried.map(({ count, win }) => ({ x: String(count), y: win, series: '' }));
  return {
    name: 'headcount',
    title: `The chance to win, by the number of ${monster}`,
    subtitle: assumes,
    table: [[monster, 'Chance to win'], ...tried.map(({ count, win }) => [count, win])],
    options: (width) =>
      lineChart(
        { points, xLabel: monster, yLabel: 'Chance to win', format: percent, top: 1 },
        width,
      ),
  };
}
