import { finePercent, outOf100, percent } from '../../core/wording.ts';
import { bestPlayCharts } from '../charts/best-play.ts';
import { choiceTable, HOW_COUNTED } from '../workbench/best-play/words.ts';
import type { PlayGrid } from '../workbench/game.ts';
import { type BestPlay, gridOf } from '../workbench/games.ts';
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
    ...gridInWords(gridOf(play)),
    ...play.habits.filter(({ choices }) => choices.length > 0).map(choiceTable),
    play.exact ? `${HOW_COUNTED} ${play.assumes}` : play.assumes,
  ],
  charts: bestPlayCharts,
};

function scoreInWords({ fighter, foe, score, exact }: BestPlay): string {
  if (exact) return `${fighter} scores ${finePercent(score)} against ${foe}.`;
  return `${fighter}'s side scores about ${percent(score)} against ${foe}.`;
}

function gridInWords({ caption, squares }: PlayGrid): Text {
  if (squares.length === 0) return [];
  const across = [...new Set(squares.map(([, column]) => column))].sort((a, b) => a - b);
  const shares = new Map(
    squares.map(([row, column, share]) => [`${row},${column}`, outOf100(share)]),
  );
  const rows = [...new Set(squares.map(([row]) => row))].map((row) => [
    row,
    ...across.map((column) => shares.get(`${row},${column}`) ?? '.'),
  ]);
  return [caption, [['', ...across], ...rows]];
}
