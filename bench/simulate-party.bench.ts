import { playBots } from '../src/bots/play.ts';
import { loadScenario } from '../src/cli/files.ts';
import { seededRandom } from '../src/core/random.ts';
import { withBots } from '../src/core/scenario.ts';
import { Match } from '../src/match/match.ts';
import { crewOf } from './crew.ts';
import { perSecond } from './measure.ts';
import { report } from './report.ts';

const FIGHTS = 4000;

for (const file of ['blood-ambush.yaml', 'stamina-skirmish.yaml']) {
  const { ruleset, scenario } = await loadScenario(`scenarios/${file}`);
  const random = seededRandom(1);
  const playMatch = (): void =>
    playBots(new Match(ruleset, withBots(scenario, 'smart'), { random }));
  const crew = crewOf({ scenario, options: {} }, 1);
  const figure = await perSecond(FIGHTS, () => crew.play(FIGHTS), { seconds: 8 });
  await crew.dismiss();
  report({
    name: `${file}, smart, one worker`,
    unit: 'fights/s',
    figure,
    target: { atLeast: 5000 },
    baseline: { name: 'logged matches', figure: await perSecond(1, playMatch) },
  });
}
