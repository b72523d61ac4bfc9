import type { Simulation } from '../simulation.ts';
import type { Chart } from './chart.ts';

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
