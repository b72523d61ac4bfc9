import { lineUp } from '../src/bots/lineup.ts';
import { loadScenario } from '../src/cli/files.ts';
import { Crew } from '../src/cli/simulate/crew.ts';
import { withBots } from '../src/core/scenario.ts';
import { simulator } from '../src/lab/simulate.ts';
import { summarizeTally } from '../src/lab/simulation.ts';
import { blood } from '../src/rulesets/blood/index.ts';
import { bareDuels } from './bare-duel.ts';
import { perSecond } from './measure.ts';
import { report } from './report.ts';

const FIGHTS = 10_000_000;
const TIMING = { seconds: 4 };
const unit = 'fights/s';

const { scenario } = await loadScenario('scenarios/blood-duel.yaml');
const rulesetModule = new URL('../src/rulesets/index.js', import.meta.url).href;
const bareScore = bareDuels(FIGHTS) / FIGHTS;

/** The rate of the workers that `quillon simulate` uses, once they are warm. */
async function rateOn(workers: number): Promise<number> {
  const crew = new Crew({ rulesetModule, scenario, options: { bot: 'high-die' } }, workers);
  try {
    const { score } = summarizeTally(scenario, await crew.play(FIGHTS));
    if (Math.abs(score - bareScore) > 0.001) {
      throw new Error(`The simulator scores ${score} and the bare loop ${bareScore}.`);
    }
    return await perSecond(FIGHTS, () => crew.play(FIGHTS), TIMING);
  } finally {
    await crew.dismiss();
  }
}

const bare = await perSecond(FIGHTS, () => bareDuels(FIGHTS), TIMING);
const alone = await rateOn(1);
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
  figure: await rateOn(2),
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
