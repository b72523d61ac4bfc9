import { at } from '../src/core/lists.ts';
import { carry } from '../src/core/scenario.ts';
import { stamina } from '../src/rulesets/stamina/index.ts';
import type { StaminaScenario } from '../src/rulesets/stamina/schema.ts';
import { solve, solveDuel } from '../src/solve/solve.ts';
import { Ladder } from '../src/solve/stamina/ladder.ts';
import { termsOf } from '../src/solve/stamina/terms.ts';
import { megabytes, milliseconds } from './measure.ts';
import { plainStaminaScore } from './plain-stamina.ts';
import { report } from './report.ts';

const WEAPONS = ['Arming Sword', 'Greataxe'];

const duel = (hp: number): StaminaScenario =>
  stamina.schema.parse({
    ruleset: 'stamina',
    fighters: WEAPONS.map((weapon) => ({ name: weapon, hp, weapons: [weapon] })),
  });

const usual = duel(14);
const tables = carry(WEAPONS, usual.weapons).map(({ table }) => table);
const plainScore = (): number => plainStaminaScore([at(tables, 0), at(tables, 1)]);
if (Math.abs(plainScore() - solve(stamina, usual).score) > 1e-6) {
  throw new Error('The baseline and the tuned solver disagree.');
}

report({
  name: 'Arming Sword against Greataxe, with its error bound',
  unit: 'ms',
  figure: await milliseconds(() => solve(stamina, usual), { seconds: 2 }),
  target: { atMost: 150 },
  baseline: {
    name: 'a plain solver, for the score alone',
    figure: await milliseconds(plainScore, { warm: false }),
  },
});

/** A cost for each pair of HP values that the duel can reach, at 80 HP and at 40. */
async function reportGrowth(
  name: string,
  unit: string,
  cost: (scenario: StaminaScenario) => Promise<number> | number,
): Promise<void> {
  const each = async (scenario: StaminaScenario): Promise<number> =>
    (await cost(scenario)) / new Ladder(termsOf(stamina.start(scenario).state)).rungs;
  const baseline = { name: '40 HP', figure: await each(duel(40)) };
  report({ name: `${name}, at 80 HP`, unit, figure: await each(duel(80)), baseline });
}

const once = { warm: false, seconds: 0 };
await reportGrowth('the score', 'ms a pair', (scenario) =>
  milliseconds(() => solveDuel(stamina, scenario), once),
);
await reportGrowth('with its error bound', 'ms a pair', (scenario) =>
  milliseconds(() => solve(stamina, scenario), once),
);
await reportGrowth(
  'the solution',
  'kB a pair',
  (scenario) => 1000 * megabytes(() => solveDuel(stamina, scenario)),
);
