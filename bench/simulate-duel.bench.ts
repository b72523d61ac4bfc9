import { lineUp } from '../src/bots/lineup.ts';
import { loadScenario } from '../src/cli/files.ts';
import { SimulationPool } from '../src/cli/simulate/pool.ts';
import type { Setup } from '../src/content/scenario.ts';
import { withBots } from '../src/core/scenario.ts';
import { type Simulator, simulate, simulator } from '../src/lab/simulate.ts';
import { bareDuels } from './bare-duel.ts';
import { countsProcessorTime, perSecond, perSecondByTurns } from './measure.ts';
import { report } from './report.ts';

const FIGHTS = 10_000_000;
const unit = 'fights/s';

const { ruleset, scenario } = await loadScenario('scenarios/blood-duel.yaml');
const options = { bot: 'high-die' };

const { score } = simulate(ruleset, scenario, { ...options, fights: FIGHTS });
const bareScore = bareDuels(FIGHTS) / FIGHTS;
if (Math.abs(score - bareScore) > 0.001) {
  throw new Error(`The simulator scores ${score} and the bare loop ${bareScore}.`);
}

const pools = [1, 2].map((workers) => new SimulationPool({ scenario, options }, workers));
const works = [() => bareDuels(FIGHTS), ...pools.map((pool) => () => pool.play(FIGHTS))];
const [bare = 0, alone = 0, together = 0] = await perSecondByTurns(FIGHTS, works, 9);
for (const pool of pools) await pool.close();
report({
  name: 'Spear against Axe, high-die, one worker',
  unit,
  figure: alone,
  baseline: { name: 'a bare loop for this one duel', figure: bare },
  ratioTarget: { atLeast: 0.5 },
});
// Two workers take as much of the processor's time as one.
if (!countsProcessorTime) {
  report({
    name: 'The same, two workers',
    unit,
    figure: together,
    baseline: { name: 'one worker', figure: alone },
    ratioTarget: { atLeast: 1.7 },
  });
}

/** Bots that may have a memory keep a duel off the map, so that the kernel plays every step. */
function unmapped({ ruleset, scenario }: Setup, bot: string): Simulator {
  const cast = [...lineUp(ruleset, withBots(scenario, bot))];
  const bots = Object.fromEntries(cast.map(([name, one]) => [name, { ...one, fixed: false }]));
  return simulator(ruleset, scenario, { bots });
}

const stepByStep = unmapped({ ruleset, scenario }, 'high-die');
report({
  name: 'The same, with every step through the rules',
  unit,
  figure: await perSecond(10_000, () => stepByStep(0, 10_000)),
  baseline: { name: 'the bare loop', figure: bare },
});

const swords = await loadScenario('scenarios/stamina-duel.yaml');
const mapped = simulator(swords.ruleset, swords.scenario, { bot: 'best' });
const plain = unmapped(swords, 'best');
report({
  name: 'Arming Sword against Greataxe, best, once solved and mapped',
  unit,
  figure: await perSecond(1e5, () => mapped(0, 1e5)),
  baseline: {
    name: 'every step through the rules',
    figure: await perSecond(1e3, () => plain(0, 1e3)),
  },
});
