// @module-tag slow
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallAbilityDuels } from '../../tests/support/ability-duels.ts';
import { solvePlainly } from '../../tests/support/solver.ts';
import { isOver } from '../core/fighters.ts';
import { seededRandom } from '../core/random.ts';
import { blood } from '../rulesets/blood/index.ts';
import { rulesets } from '../rulesets/index.ts';
import { stamina } from '../rulesets/stamina/index.ts';
import { checkSolution } from './check.ts';
import { unlessUnsolvable } from './duel.ts';
import { solveFrom, solveWithin } from './solve.ts';

test.each(rulesets)(
  'with made-up abilities, $id has the same score with HP factored out as without',
  (ruleset) => {
    let compared = 0;
    for (const scenario of fc.sample(smallAbilityDuels(ruleset), 12)) {
      const { state } = ruleset.start(ruleset.schema.parse(scenario));
      // The plain route could not take a duel that is large even with HP factored out.
      if (isOver(state.fighters) || !unlessUnsolvable(() => solveWithin(ruleset, state, 0.002)))
        continue;
      compared++;
      const [quick, plain] = [
        solveFrom(ruleset, state).odds(),
        solvePlainly(ruleset, state).odds(),
      ];
      expect(Math.abs(quick.score - plain.score)).toBeLessThan(quick.errorBound + plain.errorBound);
      checkSolution(ruleset, state, seededRandom(1));
    }
    expect(compared).toBeGreaterThan(4);
  },
);

test('a Stamina blow is learned afresh on each side of half HP', () => {
  const fighters = [4, 5].map((hp) => ({
    name: `${hp} HP`,
    hp,
    stamina: 4,
    initiative: 1,
    weapons: ['Knife'],
    abilities: ['Rage'],
  }));
  const { state } = stamina.start(
    stamina.schema.parse({ ruleset: 'stamina', options: { die: 4 }, fighters }),
  );
  expect(solveFrom(stamina, state).score).toBeCloseTo(solvePlainly(stamina, state).score, 7);
});

test('a solution is not read for the same fighters with another maximum of HP', () => {
  const stateAt = (maxHp) => {
    const fighters = [6, 1].map((initiative) => ({
      name: `At ${initiative}`,
      initiative,
      hp: 6,
      maxHp,
      weapons: ['Axe'],
      abilities: ['Rage'],
    }));
    return blood.start(blood.schema.parse({ ruleset: 'blood', fighters })).state;
  };
  const solved = solveFrom(blood, stateAt(8));
  expect(solved.covers(stateAt(20))).toBe(false);
  expect(solved.scoreAt(stateAt(20))).toBeCloseTo(solveFrom(blood, stateAt(20)).score, 9);
});

test('a solution is not read for another two of the same three fighters', () => {
  const fighters = ['party', 'party', 'foes'].map((side, place) => ({
    name: `Fighter ${place}`,
    side,
    initiative: place + 1,
    weapons: ['Axe'],
  }));
  const { state } = blood.start(blood.schema.parse({ ruleset: 'blood', fighters }));
  const without = (fighter) => blood.edit(state, { kind: 'hp', fighter, hp: 0 }).state;
  const solved = solveFrom(blood, without('Fighter 0'));
  expect(solved.covers(without('Fighter 0'))).toBe(true);
  expect(solved.covers(without('Fighter 1'))).toBe(false);
});
