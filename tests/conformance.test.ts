import fc from 'fast-check';
import { blood, stamina } from 'quillon';
import { checkConformance } from 'quillon/kit';
import { describe, expect, test } from 'vitest';
import { d20 } from '../examples/d20.ts';
import { checkConformance as checkPlay } from '../src/match/conformance.ts';
import {
  bloodScenarios,
  d20Scenarios,
  randomEdit,
  staminaScenarios,
  withAbilities,
} from './support/scenarios.ts';

// @module-tag slow

const numRuns = Number(process.env.PROPERTY_RUNS ?? 60);

describe.each([
  { ruleset: blood, scenarios: bloodScenarios },
  { ruleset: stamina, scenarios: staminaScenarios },
  { ruleset: d20, scenarios: d20Scenarios },
])('$ruleset.id', ({ ruleset, scenarios }) => {
  test.each([
    { when: 'in plain play', edit: undefined },
    { when: 'with a meddling game master', edit: randomEdit },
  ])('keeps the contract $when', ({ edit }) => {
    let [steps, runs] = [0, 0];
    fc.assert(
      fc.property(scenarios, fc.nat(), (scenario, seed) => {
        // Trying the hints solves a duel, which costs many fights' time.
        const check = runs++ % 6 === 0 ? checkConformance : checkPlay;
        steps += check(ruleset, scenario, { seed, edit, moves: 120 });
      }),
      { numRuns },
    );
    expect(steps).toBeGreaterThan(10 * numRuns);
  });
});

// Solving a duel with made-up abilities can take seconds, so here the hints are not tried.
test.each([
  { ruleset: blood, scenarios: bloodScenarios },
  { ruleset: stamina, scenarios: staminaScenarios },
])('$ruleset.id keeps the contract with any abilities', ({ ruleset, scenarios }) => {
  let steps = 0;
  fc.assert(
    fc.property(withAbilities(ruleset, scenarios), fc.nat(), (scenario, seed) => {
      steps += checkPlay(ruleset, scenario, { seed, edit: randomEdit, moves: 120 });
    }),
    { numRuns: Math.ceil(numRuns / 5) },
  );
  expect(steps).toBeGreaterThan(3 * numRuns);
});

test('stamina never goes below 0, and the two laws hold', () => {
  const staminaOf = (state, name) => state.fighters.find((one) => one.name === name).stamina;
  const inspect = (state) => {
    for (const fighter of state.fighters) expect(fighter.stamina).toBeGreaterThanOrEqual(0);
    const node = stamina.node(state);
    if (node.kind !== 'decision') return;
    const [{ fighter, kind, options }] = node.asks;
    const after = (pick) => staminaOf(stamina.apply(state, { picks: [pick] }).state, fighter);
    for (const attack of options.filter((pick) => pick.kind === 'attack')) {
      expect(after(attack)).toBeLessThan(staminaOf(state, fighter));
    }
    if (kind === 'defense') {
      expect(options).toContainEqual({ kind: 'defend', active: false });
      expect(after({ kind: 'defend', active: false })).toBe(staminaOf(state, fighter));
    }
  };
  fc.assert(
    fc.property(staminaScenarios, fc.nat(), (scenario, seed) => {
      checkConformance(stamina, scenario, { seed, edit: randomEdit, inspect, moves: 80 });
    }),
    { numRuns },
  );
});

describe('the suite catches a ruleset that', () => {
  const duel = { ruleset: 'd20', fighters: [{ name: 'Ash' }, { name: 'Birch' }] };
  let calls = 0;
  test.each([
    {
      fault: 'changes a state in place',
      promise: 'leaves earlier states unchanged',
      parts: {
        apply(state, answer) {
          const change = d20.apply(state, answer);
          state.round++;
          return change;
        },
      },
    },
    {
      fault: 'shows hidden HP',
      promise: 'no view gives hidden HP',
      parts: { view: (state) => d20.view(state, { role: 'gm' }) },
    },
    {
      fault: 'keeps a memory outside its state',
      promise: /undo restores|replay/,
      parts: {
        apply(state, answer) {
          const change = d20.apply(state, answer);
          return { ...change, state: { ...change.state, round: ++calls } };
        },
      },
    },
    {
      fault: 'weighs a roll wrongly',
      promise: 'add up to 1',
      parts: { outcomes: () => [{ faces: [1], weight: 0.5 }] },
    },
  ])('$fault', ({ parts, promise }) => {
    expect(() => checkConformance({ ...d20, ...parts }, duel)).toThrow(promise);
  });
});
