import { describe, expect, test } from 'vitest';
import references from '../../tests/fixtures/reference-values.json' with { type: 'json' };
import { solvePlainly } from '../../tests/support/solver.ts';
import { blood } from '../rulesets/blood/index.ts';
import { UnsolvableError } from './duel.ts';
import { solve, solveFrom } from './solve.ts';

const bloodReferences = references.filter(({ scenario }) => scenario.ruleset === 'blood');

test.each(bloodReferences)('Blood matches the reference: $what', ({ scenario, score }) => {
  const odds = solve(blood, blood.schema.parse(scenario));
  expect(Math.abs(odds.score - score)).toBeLessThan(1e-10);
  expect(odds.win + odds.draw / 2).toBeCloseTo(score, 9);
  expect(odds.win + odds.draw + odds.lose).toBeCloseTo(1, 12);
  expect(odds.errorBound).toBeLessThan(1e-10);
});

test('so does the plain route', () => {
  const { scenario, score } = references.find(({ what }) => what === 'a bow two counts ahead');
  const { state } = blood.start(blood.schema.parse(scenario));
  expect(solvePlainly(blood, state).score).toBeCloseTo(score, 9);
});

describe('a larger fight', () => {
  const scenario = blood.schema.parse({
    ruleset: 'blood',
    fighters: [
      { name: 'Maren', side: 'party', initiative: 1, damage: '1' },
      { name: 'Rat', side: 'foes', initiative: 2, damage: '1' },
      { name: 'Osk', side: 'party', initiative: 3, damage: '5' },
    ],
  });
  const without = (fighter) =>
    blood.edit(blood.start(scenario).state, { kind: 'hp', fighter, hp: 0 }).state;

  test('is refused, with the advice to simulate', () => {
    expect(() => solve(blood, scenario)).toThrow(UnsolvableError);
    expect(() => solve(blood, scenario)).toThrow(/has 3 standing.*quillon simulate/);
  });

  test("is solved once two are left, for the first fighter's side even if it is down", () => {
    expect(solveFrom(blood, without('Maren')).odds()).toMatchObject({ win: 1, rounds: 2 });
    expect(solveFrom(blood, without('Osk')).odds()).toMatchObject({ lose: 1, rounds: 10 });
  });
});

test('a bot that draws on chance is refused as a fixed strategy', () => {
  const coin = { choose: (_view, _ask, random) => random.below(2) };
  const ruleset = { ...blood, tactics: { coin } };
  const fighters = ['A', 'B'].map((name) => ({ name, damage: '1' }));
  const { state } = blood.start(blood.schema.parse({ ruleset: 'blood', fighters }));
  expect(() => solveFrom(ruleset, state, new Map([['A', 'coin']]))).toThrow(
    /The coin bot leaves its picks to chance/,
  );
});

test('a state has its score however many rolls come before the next pick', () => {
  const omen = { when: 'start', check: '1d2 >= 2', then: { cure: 'Omens' } };
  const fighters = [
    { name: 'A', initiative: 2, damage: '1d4', abilities: ['Omens'] },
    { name: 'B', initiative: 1, damage: '1d4' },
  ];
  const duel = (Omens) => ({ ruleset: 'blood', abilities: { Omens }, fighters });
  const { state } = blood.start(blood.schema.parse(duel(Array(8).fill(omen))));
  const solved = solveFrom(blood, state);
  for (const at of [state, blood.apply(state, { faces: [1] }).state])
    expect(solved.scoreAt(at)).toBeCloseTo(solve(blood, duel([])).score, 9);
});
