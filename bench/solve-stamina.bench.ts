import { at } from '../src/core/lists.ts';
import { carry } from '../src/core/scenario.ts';
import { stamina } from '../src/rulesets/stamina/index.ts';
import type { StaminaScenario } from '../src/rulesets/stamina/schema.ts';
import { solve, solveDuel } from '../src/solve/solve.ts';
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

// Past a few wounds every HP value can be reached, so twice the HP is some 5 times the states.
const [tough, tougher] = [duel(40), duel(80)];
const once = { warm: false, seconds: 0 };
report({
  name: 'the same at 80 HP',
  unit: 'ms',
  figure: await milliseconds(() => solve(stamina, tougher), once),
  baseline: { name: '40 HP', figure: await milliseconds(() => solve(stamina, tough), once) },
});
report({
  name: 'the solution at 80 HP',
  unit: 'MB',
  figure: megabytes(() => solveDuel(stamina, tougher)),
  baseline: { name: '40 HP', figure: megabytes(() => solveDuel(stamina, tough)) },
});
