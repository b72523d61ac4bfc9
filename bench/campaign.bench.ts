/** Opening a campaign takes time in step with its history, and an encounter's odds come soon. */
import { playBots } from '../src/bots/play.ts';
import { type Campaign, newCampaign } from '../src/campaign/campaign.ts';
import { CampaignLog } from '../src/campaign/log.ts';
import { fightOf } from '../src/campaign/play.ts';
import { resultOf } from '../src/campaign/result.ts';
import { seededRandom } from '../src/core/random.ts';
import { withBots } from '../src/core/scenario.ts';
import { Evening, FIRST_SAMPLE } from '../src/lab/evening.ts';
import { simulate } from '../src/lab/simulate.ts';
import { Match } from '../src/match/match.ts';
import { makeRecord } from '../src/match/record.ts';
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
  let log = new CampaignLog(fresh);
  for (let now = 0; now < fights; now++) {
    log = log.with({ kind: 'start', encounter: den.name, fight: `${now}` }, now);
    const scenario = withBots(fightOf(blood, log.campaign, den), 'high-die');
    const match = new Match(blood, scenario, { random: seededRandom(now) });
    playBots(match);
    const kept = { at: now, record: JSON.stringify(makeRecord(match)), idFor: String };
    log = log
      .with(resultOf(log.campaign, match, kept), now)
      .with({ kind: 'rest', rest: 'full' }, now);
  }
  return JSON.stringify(log);
}

const timeToOpen = (stored: string): Promise<number> =>
  milliseconds(() => CampaignLog.parse(JSON.parse(stored)));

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
