/** The registry of best-play charts. */
import { percent } from '../../core/wording.ts';
import { choiceTable, hasChoices, titleOf } from '../workbench/best-play/words.ts';
import type { BestPlay } from '../workbench/games.ts';
import { diceCharts } from './blood/best-play.ts';
import type { Chart } from './chart.ts';
import { amountCharts } from './stamina/best-play.ts';

/** One for each fighter that has more to decide than the game's own charts show. */
const choiceCharts = ({ habits, assumes }: BestPlay): Chart[] =>
  habits.filter(hasChoices).map((one, index) => ({
    name: index === 0 ? 'choices' : `choices-${index + 1}`,
    title: `What ${titleOf(one)} picks`,
    subtitle: `How often each is taken, of the times that it is offered and can make a difference. ${assumes}`,
    table: choiceTable(one),
    picture: {
      bars: one.choices.flatMap(({ name, share }) =>
        share === null ? [] : { name, value: share },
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
