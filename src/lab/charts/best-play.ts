/** The registry of best-play charts. */
import type { BestPlay } from '../workbench/games.ts';
import { diceCharts } from './blood/best-play.ts';
import type { Chart } from './chart.ts';
import { amountCharts } from './stamina/best-play.ts';

/** Best play as pictures that a player can learn from. */
export const bestPlayCharts = (play: BestPlay): Chart[] =>
  play.ruleset === 'blood' ? diceCharts(play) : amountCharts(play);
