import { capitalized } from '../../core/wording.ts';
import type { AbilityRanking, AbilitySweep, Gain } from '../abilities/jobs.ts';
import { finePoints } from '../abilities/words.ts';
import type { Chart } from './chart.ts';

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
    picture: { bars, label: 'Points', format: finePoints, mark: 0 },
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
  picture: {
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
});
