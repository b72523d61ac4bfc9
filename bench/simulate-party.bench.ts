import { playBots } from '../src/bots/play.ts';
import { loadScenario } from '../src/cli/files.ts';
import { SimulationPool } from '../src/cli/simulate/pool.ts';
import { seededRandom } from '../src/core/random.ts';
import { withBots } from '../src/core/scenario.ts';
import { Match } from '../src/match/match.ts';
import { perSecond } from './measure.ts';
import { report } from './report.ts';

const FIGHTS = 4000;

for (const file of ['blood-ambush.yaml', 'stamina-skirmish.yaml']) {
  const { ruleset, scenario } = await loadScenario(`scenarios/${file}`);
  const random = seededRandom(1);
  const playMatch = (): void =>
    playBots(new Match(ruleset, withBots(scenario, 'smart'), { random }));
  const pool = new SimulationPool({ scenario, options: {} }, 1);
  const figure = await perSecond(FIGHTS, () => pool.play(FIGHTS), { seconds: 8 });
  await pool.close();
  report({
    name: `${file}, smart, one worker`,
    unit: 'fights/s',
    figure,
    target: { atLeast: 5000 },
    baseline: { name: 'logged matches', figure: await perSecond(1, playMatch) },
  });
}
