/** The registry of best-play charts. */
import { percent } from '../../core/wording.ts';
import {
  choiceTable,
  HOW_COUNTED,
  hasChoices,
  labelOf,
  titleOf,
  worthListing,
} from '../workbench/best-play/words.ts';
import type { BestPlay } from '../workbench/games.ts';
import { diceCharts } from './blood/best-play.ts';
import type { Chart } from './chart.ts';
import { amountCharts } from './stamina/best-play.ts';

/** A share of fewer offers than this is left to the table, which says how few they were. */
const FEWEST_DRAWN = 10;

/** One for each fighter that has more to decide than the game's own charts show. */
const choiceCharts = ({ habits, exact, assumes }: BestPlay): Chart[] =>
  habits.filter(hasChoices).map((one, index) => ({
    name: index === 0 ? 'choices' : `choices-${index + 1}`,
    title: `What ${titleOf(one)} picks`,
    subtitle: exact ? `${HOW_COUNTED} ${assumes}` : assumes,
    table: choiceTable(one),
    picture: {
      bars: worthListing(one).flatMap((habit) =>
        habit.share === null || habit.offered < FEWEST_DRAWN
          ? []
          : { name: labelOf(habit), value: habit.share },
      ),
      label: 'Taken when offered',
      format: percent,
      end: 1,
    },
  }));

/** Best play as pictures that a player can learn from. */
export function bestPlayCharts(play: BestPlay): Chart[] {
  if (!play.exact) return choiceCharts(play);
  return [
    ...(play.ruleset === 'blood' ? diceCharts(play) : amountCharts(play)),
    ...choiceCharts(play),
  ];
}
