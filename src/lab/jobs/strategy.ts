import { finePercent, outOf100, percent } from '../../core/wording.ts';
import { bestPlayCharts } from '../charts/best-play.ts';
import type { Chart } from '../charts/chart.ts';
import { choiceTable, HOW_COUNTED } from '../workbench/best-play/words.ts';
import type { BestPlay } from '../workbench/games.ts';
import { word } from './inputs.ts';
import type { Job, Text } from './job.ts';

export const strategyJob: Job<'bestPlay'> = {
  work: 'bestPlay',
  command: {
    name: 'strategy',
    help: 'show what best play picks, how often, and when',
    examples: ['scenarios/blood-duel.yaml --svg dice.svg'],
  },
  doing: 'Studying best play',
  inputs: { fighter: word('--fighter <name>', 'whose play to show; by default, the first') },
  text: (play) => [
    [scoreInWords(play), ...play.advice].join('\n'),
    ...bestPlayCharts(play).flatMap(asGrid),
    ...play.habits.filter(({ choices }) => choices.length > 0).map(choiceTable),
    play.exact ? `${HOW_COUNTED} ${play.assumes}` : play.assumes,
  ],
  charts: bestPlayCharts,
};

function scoreInWords({ fighter, foe, score, exact }: BestPlay): string {
  if (exact) return `${fighter} scores ${finePercent(score)} against ${foe}.`;
  return `${fighter}'s side scores about ${percent(score)} against ${foe}.`;
}

/** A picture of shares, as a terminal can show it. */
function asGrid({ title, table, picture }: Chart): Text {
  if ('chances' in picture) {
    const { chances, label } = picture;
    const shares = chances.map(({ chance }) => percent(chance));
    return [
      [
        [label, ...chances.map(({ value }) => value)],
        [title, ...shares],
      ],
    ];
  }
  if (!('squares' in picture)) return [];
  const { squares, rows = [], columns = [], rowLabel, columnLabel } = picture;
  const shares = new Map(
    squares.map(({ row, column, value }) => [`${row},${column}`, outOf100(value)]),
  );
  const grid = rows.map((row) => [
    row,
    ...columns.map((column) => shares.get(`${row},${column}`) ?? '.'),
  ]);
  return [
    `${title}. ${table[0]?.at(-1)}, out of 100. Down: ${rowLabel}. Across: ${columnLabel}.`,
    [['', ...columns], ...grid],
  ];
}
