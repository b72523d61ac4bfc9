import { TARGETINGS } from '../../combat/smart/targetings.ts';
import { parseScenario } from '../../content/scenario.ts';
import type { Sheet } from '../../core/scenario.ts';
import { percent } from '../../core/wording.ts';
import { rulesets } from '../../rulesets/index.ts';
import type { Chart } from '../charts/chart.ts';
import { shareCell } from '../charts/table.ts';
import { foesOf, partyOf } from '../workbench/encounters/groups.ts';
import type { Headcount } from '../workbench/results.ts';
import { oneOf, share, word } from './inputs.ts';
import type { Job } from './job.ts';

const fightersIn = (scenario: unknown): readonly Sheet[] =>
  parseScenario(scenario, rulesets).scenario.fighters;

export const headcountJob: Job<'headcount'> = {
  work: 'headcount',
  command: {
    name: 'encounter',
    help: 'find how many of a monster give a party a chance to win',
    examples: ['scenarios/blood-ambush.yaml --monster Goblin --chance 70%'],
  },
  doing: 'Trying numbers',
  inputs: {
    party: {
      ...word(
        '--party <side>',
        'by default the side named "party", or else the first with players',
      ),
      field(form, { scenario }) {
        const fighters = fightersIn(scenario);
        const sides = [...new Set(fighters.map(({ side }) => side))];
        return form.choice('party', 'The party', sides, { usual: partyOf(fighters) });
      },
    },
    monster: {
      ...word('--monster <name>', "by default, the party's most numerous foe"),
      field(form, { scenario, party = '' }) {
        const foes = foesOf(party, fightersIn(scenario)).map(({ name }) => name);
        return form.choice('monster', 'Monster', foes);
      },
    },
    chance: {
      ...share('--chance <chance>', "the party's chance to win, such as 70%"),
      required: true,
      field: (form, { party }) =>
        form.share('chance', `Chance for ${party} to win, in %`, { usual: 0.75 }),
    },
    targeting: oneOf('--targeting <way>', 'whom smart bots attack', TARGETINGS),
  },
  text: (headcount) => [headcount.message, chartOf(headcount).table, headcount.assumes],
  charts: (headcount) => [chartOf(headcount)],
};

function chartOf({ monster, tried, assumes }: Headcount): Chart {
  const points = tried.map(({ count, win }) => ({ x: String(count), y: win, series: '' }));
  return {
    name: 'headcount',
    title: `The chance to win, by the number of ${monster}`,
    subtitle: assumes,
    table: [[monster, 'Chance to win'], ...tried.map(({ count, win }) => [count, shareCell(win)])],
    picture: { points, xLabel: monster, yLabel: 'Chance to win', format: percent, top: 1 },
  };
}
