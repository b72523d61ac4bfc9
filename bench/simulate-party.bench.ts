import { playBots } from '../src/bots/play.ts';
import { loadScenario } from '../src/cli/files.ts';
import { seededRandom } from '../src/core/random.ts';
import { withBots } from '../src/core/scenario.ts';
import { Match } from '../src/match/match.ts';
import { crewRate } from './crew-rate.ts';
import { perSecond } from './measure.ts';
import { report } from './report.ts';

for (const file of ['blood-ambush.yaml', 'stamina-skirmish.yaml']) {
  const { ruleset, scenario } = await loadScenario(`scenarios/${file}`);
  const random = seededRandom(1);
  const playMatch = (): void =>
    playBots(new Match(ruleset, withBots(scenario, 'smart'), { random }));
  report({
    name: `${file}, smart, one worker`,
    unit: 'fights/s',
    figure: await crewRate({ scenario, options: {} }, { workers: 1, fights: 4000 }),
    target: { atLeast: 5000 },
    baseline: { name: 'logged matches', figure: await perSecond(1, playMatch) },
  });
}
