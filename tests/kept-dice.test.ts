import { expect, test } from 'vitest';
import { blood } from '../src/rulesets/blood/index.ts';
import { solve } from '../src/solve/solve.ts';
import { solvePlainly } from './support/solver.ts';

// Whoever goes first fells the other at once if its roll reaches 6, and is felled otherwise.
test.each([
  ['2d6kh1', 11 / 36],
  ['2d6kl1', 1 / 36],
  ['2-8', 6 / 16],
])('both solvers give a monster that deals %s its true chance', (damage, chance) => {
  const scenario = blood.schema.parse({
    ruleset: 'blood',
    fighters: [
      { name: 'Wolf', side: 'A', hp: 1, initiative: 6, damage },
      { name: 'Ogre', side: 'B', hp: 6, initiative: 1, damage: 1 },
    ],
  });
  expect(solve(blood, scenario).score).toBeCloseTo(chance, 8);
  expect(solvePlainly(blood, blood.start(scenario).state).score).toBeCloseTo(chance, 8);
});
