import { finePercent, outOf100 } from '../../core/wording.ts';
import { bestPlayCharts } from '../charts/best-play.ts';
import type { PlayGrid } from '../workbench/game.ts';
import { gridOf } from '../workbench/games.ts';
import { word } from './inputs.ts';
import type { Job, Text } from './job.ts';

export const strategyJob: Job<'bestPlay'> = {
  work: 'bestPlay',
  command: {
    name: 'strategy',
    help: 'show what best play does in a duel: where the dice go, or what to bid and spend',
    examples: ['scenarios/blood-duel.yaml --svg dice.svg'],
  },
  doing: 'Studying best play',
  inputs: { fighter: word('--fighter <name>', 'whose play to show; by default, the first') },
  text: (play) => [
    [`${play.fighter} scores ${finePercent(play.score)} against ${play.foe}.`, ...play.advice].join(
      '\n',
    ),
    ...gridInWords(gridOf(play)),
    play.assumes,
  ],
  charts: bestPlayCharts,
};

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
