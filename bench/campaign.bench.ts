/** Opening a campaign takes time in step with its history, and an encounter's odds come soon. */
import { playBots } from '../src/bots/play.ts';
import { type Campaign, newCampaign, parseCampaign } from '../src/campaign/campaign.ts';
import { afterFight, afterRest, fightOf } from '../src/campaign/play.ts';
import { seededRandom } from '../src/core/random.ts';
import { withBots } from '../src/core/scenario.ts';
import { Evening, FIRST_SAMPLE } from '../src/lab/evening.ts';
import { simulate } from '../src/lab/simulate.ts';
import { Match } from '../src/match/match.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { milliseconds } from './measure.ts';
import { report } from './report.ts';

/** Ten times the history, with room for noise. Quadratic work would take a hundred times as long. */
const LINEAR = 25;

const den = { name: 'Den', foes: [{ name: 'Wolf', count: 5, hp: 7, damage: '1d6' }] };
const fresh: Campaign = {
  ...newCampaign({ id: 'bench', name: 'The long road', ruleset: 'blood' }),
  party: ['Maren', 'Osk', 'Tamsin', 'Wren'].map((name) => ({ name, id: name, weapons: ['Spear'] })),
  encounters: [den],
};

/** As the browser stores it, with the whole record of each fight. */
function storedAfter(fights: number): string {
  let campaign = fresh;
  for (let now = 0; now < fights; now++) {
    const scenario = withBots(fightOf(blood, campaign, den), 'high-die');
    const match = new Match(blood, scenario, { random: seededRandom(now) });
    playBots(match);
    const current = { encounter: den.name, venue: { fight: `${now}` } };
    const host = { now, newId: () => `${now}` };
    campaign = afterRest(afterFight({ ...campaign, current }, match, host), 'full');
  }
  return JSON.stringify(campaign);
}

const timeToOpen = (stored: string): Promise<number> =>
  milliseconds(() => parseCampaign(JSON.parse(stored)));

report({
  name: 'Open a campaign of 200 fights',
  figure: await timeToOpen(storedAfter(200)),
  unit: 'ms',
  baseline: { name: '20 fights', figure: await timeToOpen(storedAfter(20)) },
  ratioTarget: { atMost: LINEAR },
});

report({
  name: "An encounter's first odds, four against five",
  figure: await milliseconds(
    () => {
      const evening = new Evening(blood, fresh);
      while (evening.played < FIRST_SAMPLE) evening.play();
    },
    { seconds: 3 },
  ),
  unit: 'ms',
  baseline: {
    name: 'as many fights by simulate',
    figure: await milliseconds(
      () => simulate(blood, fightOf(blood, fresh, den), { fights: FIRST_SAMPLE }),
      { seconds: 3 },
    ),
  },
  ratioTarget: { atMost: 2 },
});
