import { lineUp } from '../src/bots/lineup.ts';
import { loadScenario } from '../src/cli/files.ts';
import { SimulationPool } from '../src/cli/simulate/pool.ts';
import { withBots } from '../src/core/scenario.ts';
import { simulate, simulator } from '../src/lab/simulate.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { bareDuels } from './bare-duel.ts';
import { perSecond, perSecondByTurns } from './measure.ts';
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
report({
  name: 'The same, two workers',
  unit,
  figure: together,
  baseline: { name: 'one worker', figure: alone },
  ratioTarget: { atLeast: 1.7 },
});

const bows = withBots(
  blood.schema.parse({
    ruleset: 'blood',
    options: { shotSpoiledBy: ['hurt'] },
    fighters: ['Longbow', 'Crossbow'].map((name) => ({ name, weapons: [name] })),
  }),
  'best',
);
const unfixed = [...lineUp(blood, bows)].map(([name, bot]) => [name, { ...bot, fixed: false }]);
const mapped = simulator(blood, bows);
const plain = simulator(blood, bows, { bots: Object.fromEntries(unfixed) });
report({
  name: 'Longbow against Crossbow, spoiled by hurt, best',
  unit,
  figure: await perSecond(1e6, () => mapped(0, 1e6)),
  baseline: {
    name: 'every step through the ruleset',
    figure: await perSecond(1e3, () => plain(0, 1e3)),
  },
});
