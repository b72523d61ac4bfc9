import { capitalized } from '../../core/wording.ts';
import type { AbilityRanking, AbilitySweep, Gain } from '../abilities/jobs.ts';
import { finePoints } from '../abilities/words.ts';
import { barList } from './bars.ts';
import type { Chart } from './chart.ts';
import { lineChart } from './lines.ts';

const GAIN_HEADER = ['Points', 'Low', 'High', 'Method'];

const gainCells = ({ gain, interval }: Gain): (number | string)[] => [
  ...[gain, ...(interval ?? [gain, gain])].map((share) => 100 * share),
  interval ? 'simulated' : 'solved',
];

export function abilityRankingChart({ worths }: AbilityRanking): Chart {
  const bars = worths.map(({ ability, gain, ground }) => ({
    name: ground === 'crowd' ? `${ability} (crowd)` : ability,
    value: gain,
    highlighted: gain < 0,
  }));
  return {
    name: 'abilities',
    title: 'The abilities, strongest first',
    subtitle: [...new Set(worths.map(({ assumes }) => assumes))].join(' '),
    table: [
      ['Ability', 'Measured in', ...GAIN_HEADER, 'HP', 'Rules'],
      ...worths.map((worth) => [
        worth.ability,
        worth.ground,
        ...gainCells(worth),
        worth.inHp && !worth.inHp.beyond ? worth.inHp.hp : null,
        worth.sentence,
      ]),
    ],
    options: (width) => barList({ bars, label: 'Points', format: finePoints, mark: 0 }, width),
  };
}

export const abilitySweepChart = ({
  ability,
  number,
  label,
  points,
  assumes,
}: AbilitySweep): Chart => ({
  name: 'worth',
  title: `Worth of ${ability}: ${label}`,
  subtitle: assumes,
  table: [[number, ...GAIN_HEADER], ...points.map((point) => [point.value, ...gainCells(point)])],
  options: (width) =>
    lineChart(
      {
        points: points.map(({ value, gain, interval }) => ({
          x: String(value),
          y: gain,
          series: '',
          interval: interval ?? undefined,
        })),
        xLabel: capitalized(label),
        yLabel: 'Points',
        format: finePoints,
        mark: 0,
      },
      width,
    ),
});
