import { capitalized, percent } from '../../core/wording.ts';
import type { Matrix } from '../matrix.ts';
import type { Simulation } from '../simulation.ts';
import type { WeaponReport } from '../workbench/results.ts';
import type { Chart } from './chart.ts';

/** A weight below this would read as 0%. */
const LEAST_WEIGHT = 0.005;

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
    picture: { chances: columns, label: 'Points' },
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
      picture: { bars, label: 'Score', format: percent, mark: 0.5, end: 1 },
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
    picture: { bars, label: 'Share of fighters', format: percent },
  };
}

export function lengthChart({ length, fights }: Simulation): Chart {
  const columns = length.histogram.map((bar) => ({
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
    picture: { chances: columns, label: 'Rounds' },
  };
}
