import type { AbilityRanking, Gain, Worth } from '../abilities/jobs.ts';
import { finePoints, firingsInWords, gainInWords, hpInWords } from '../abilities/words.ts';
import type { Chart } from '../charts/chart.ts';
import type { Cell } from '../charts/table.ts';
import { word, words } from './inputs.ts';
import type { Job } from './job.ts';

export const ABILITY = word('<ability>', 'from the library, --rulebook or --weapons');

export const worthJob: Job<'worth'> = {
  work: 'worth',
  command: {
    name: 'worth',
    help: 'its points of score, the same in HP, and how often it fires',
    examples: ['Piercing', 'Cleave --loadout Axe'],
  },
  doing: 'Measuring',
  inputs: { ability: ABILITY },
  text({ ability, sentence, inHp, firings, assumes, note, ...gain }) {
    const figures = `It is worth ${gainInWords(gain)} points of score${inHp ? `, or ${hpInWords(inHp)}` : ''}.`;
    const lines = [`${ability}: ${sentence}`, figures, firings && firingsInWords(firings)];
    return [lines.join('\n'), [assumes, note ?? []].flat().join(' ')];
  },
};

export const rankJob: Job<'rankAbilities'> = {
  work: 'rankAbilities',
  command: {
    name: 'rank',
    help: 'list abilities by their worth',
    examples: ['--ruleset blood --csv worth.csv'],
  },
  doing: 'Measuring',
  inputs: {
    abilities: words('[ability...]', 'by default those in --weapons, or else the whole library'),
  },
  text: ({ worths, refused }) => [
    ...[...new Set(worths.map(({ ground }) => ground))].flatMap((ground) => {
      const listed = worths.filter((worth) => worth.ground === ground);
      const rows = listed.map((worth) => [
        worth.ability,
        gainInWords(worth),
        worth.inHp ? hpInWords(worth.inHp) : '',
        worth.sentence,
      ]);
      const notes = listed.flatMap(({ ability, note }) => (note ? `${ability}: ${note}` : []));
      return [
        [['Ability', 'Points', 'In HP', 'Rules'], ...rows],
        [assumedBy(listed), ...notes].join('\n'),
      ];
    }),
    ...refused.map(({ ability, reason }) => `${ability} is not ranked. ${reason}`),
  ],
  charts: (ranking) => [abilityRankingChart(ranking)],
};

/** Each sentence is said once. */
export const assumedBy = (worths: readonly Worth[]): string =>
  [...new Set(worths.flatMap(({ assumes }) => assumes.split(/(?<=\.) /)))].join(' ');

export const GAIN_HEADER = ['Points', 'Low', 'High', 'Method'];

export const gainCells = ({ gain, interval }: Gain): Cell[] => [
  ...[gain, ...(interval ?? [gain, gain])].map((each) => ({
    value: 100 * each,
    text: finePoints(each),
  })),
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
    subtitle: assumedBy(worths),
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
