import fc from 'fast-check';
import { blood, GM, Match, seededRandom, simulate, solve, stamina } from 'quillon';
import { checkConformance } from 'quillon/kit';
import { describe, expect, test } from 'vitest';
import { d20 } from '../examples/d20.ts';
import { d20 as byHand } from './support/by-hand.ts';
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
  { ruleset: byHand, scenarios: d20Scenarios },
])('$ruleset.id', ({ ruleset, scenarios }) => {
  test.each([
    { when: 'in plain play', edit: undefined },
    { when: 'with a meddling game master', edit: randomEdit },
  ])('keeps the contract $when', ({ edit }) => {
    let [steps, runs] = [0, 0];
    fc.assert(
      fc.property(scenarios, fc.nat(), (scenario, seed) => {
        // Checking the solver costs many fights' time.
        const solve = runs++ % 10 === 0;
        steps += checkConformance(ruleset, scenario, { seed, edit, moves: 120, solve });
      }),
      { numRuns },
    );
    expect(steps).toBeGreaterThan(10 * numRuns);
  });
});

// Solving a duel with made-up abilities can take seconds, so here the solver is left out.
test.each([
  { ruleset: blood, scenarios: bloodScenarios },
  { ruleset: stamina, scenarios: staminaScenarios },
])('$ruleset.id keeps the contract with any abilities', ({ ruleset, scenarios }) => {
  let steps = 0;
  fc.assert(
    fc.property(withAbilities(ruleset, scenarios), fc.nat(), (scenario, seed) => {
      steps += checkConformance(ruleset, scenario, {
        seed,
        edit: randomEdit,
        moves: 120,
        solve: false,
      });
    }),
    { numRuns: Math.ceil(numRuns / 5) },
  );
  expect(steps).toBeGreaterThan(3 * numRuns);
});

test('stamina never goes below 0, and the two laws hold', () => {
  const staminaOf = (state, name) =>
    stamina.view(state, GM).fighters.find((one) => one.name === name).stamina;
  const inspect = (state) => {
    for (const fighter of stamina.view(state, GM).fighters)
      expect(fighter.stamina).toBeGreaterThanOrEqual(0);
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
      checkConformance(stamina, scenario, {
        seed,
        edit: randomEdit,
        inspect,
        moves: 80,
        solve: false,
      });
    }),
    { numRuns },
  );
});

describe('the d20 example', () => {
  const fighters = [
    { name: 'Ash', weapons: ['Longsword'], armor: 16 },
    { name: 'Birch', hp: 14, weapons: ['Greataxe'] },
  ];
  const duel = { ruleset: 'd20', fighters };

  test('has the odds of the same game written by hand', () => {
    const [declared, written] = [d20, byHand].map((ruleset) => solve(ruleset, duel));
    expect(declared.score).toBeCloseTo(written.score, 9);
    expect(declared.rounds).toBeCloseTo(written.rounds, 7);
  });

  test('has abilities, which its solver and its bots agree on', () => {
    const abilities = {
      Focus: { when: 'attack', optional: true, uses: 2, then: { attack: 5 } },
      Thorns: { when: 'struck', then: { harm: '1d4', to: 'foe' } },
    };
    const gifted = {
      ...duel,
      abilities,
      fighters: fighters.with(0, { ...fighters[0], abilities: ['Focus', 'Thorns'] }),
    };
    const { score } = solve(d20, gifted);
    expect(score).toBeGreaterThan(solve(d20, duel).score + 0.1);
    expect(Math.abs(simulate(d20, gifted, { fights: 20_000 }).score - score)).toBeLessThan(0.015);
    const edit = randomEdit;
    for (const seed of [1, 2, 3])
      expect(checkConformance(d20, gifted, { seed, edit })).toBeGreaterThan(0);
  });

  test('has hiding and edits', () => {
    const ogre = { name: 'Ogre', side: 'Birch', weapons: ['Greataxe'], hidden: true };
    const match = new Match(d20, duel, { random: seededRandom(1) });
    match.edit({ kind: 'add', fighters: [ogre] });
    const seenBy = (viewer) => JSON.stringify([match.view(viewer), match.log(viewer)]);
    expect(seenBy(GM)).toContain('Ogre');
    expect(seenBy({ role: 'player', fighters: ['Ash'] })).not.toContain('Ogre');
  });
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
          const change = byHand.apply(state, answer);
          state.round++;
          return change;
        },
      },
    },
    {
      fault: 'shows hidden HP',
      promise: 'no view gives hidden HP',
      parts: { view: (state) => byHand.view(state, { role: 'gm' }) },
    },
    {
      fault: 'keeps a memory outside its state',
      promise: /undo restores|replay/,
      parts: {
        apply(state, answer) {
          const change = byHand.apply(state, answer);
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
    expect(() => checkConformance({ ...byHand, ...parts }, duel)).toThrow(promise);
  });
});
