import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bloodScenarios, randomEdit } from '../../../tests/support/scenarios.ts';
import { solvePlainly } from '../../../tests/support/solver.ts';
import { rollDice } from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import { seededRandom } from '../../core/random.ts';
import { checkHints } from '../../solve/conformance.ts';
import { isDuel } from '../../solve/duel.ts';
import { solve, solveDuel, solveFrom } from '../../solve/solve.ts';
import { blood } from './index.ts';

// @module-tag slow

const duel = (first, second, rest = {}) =>
  blood.schema.parse({
    ruleset: 'blood',
    fighters: [
      { name: 'A', ...first },
      { name: 'B', ...second },
    ],
    ...rest,
  });

/** The plain route is slow, so HP is low, and armor stands in for long fights. */
const smallDuels = fc
  .tuple(
    bloodScenarios,
    fc.array(
      fc.record({
        hp: fc.integer({ min: 1, max: 4 }),
        baseDefense: fc.constantFrom(0, 0, 0, 1, 2, 5),
        bot: fc.constantFrom('best', 'best', 'best', 'random', 'high-die', 'smart'),
      }),
      { minLength: 2, maxLength: 2 },
    ),
  )
  .map(([data, traits]) =>
    blood.schema.parse({
      ...data,
      fighters: traits.map((own, index) => ({ ...data.fighters[index], ...own })),
    }),
  );

const botsOf = ({ fighters }) =>
  new Map(fighters.filter(({ bot }) => bot !== 'best').map(({ name, bot }) => [name, bot]));

function step(state, random) {
  const node = blood.node(state);
  const answer =
    node.kind === 'roll'
      ? { faces: rollDice(node.dice, random) }
      : { picks: node.asks.map(({ options }) => options[random.below(options.length)]) };
  return blood.apply(state, answer).state;
}

/** A tactic that plays a solution, so that the plain route can tell what it really earns. */
const withTactic = (solved) => ({
  ...blood,
  tactics: {
    ...blood.tactics,
    solved: { choose: (view) => solved.mixesAt(blood.imagine(view))[0].indexOf(1) },
  },
});

describe('against the plain route', () => {
  test('the scores agree, within the error bounds', () => {
    fc.assert(
      fc.property(smallDuels, (scenario) => {
        const quick = solve(blood, scenario);
        const plain = solvePlainly(blood, blood.start(scenario).state, botsOf(scenario)).odds();
        expect(plain.errorBound).toBeLessThan(1e-8);
        expect(Math.abs(quick.score - plain.score)).toBeLessThan(
          quick.errorBound + plain.errorBound,
        );
      }),
      { numRuns: 30 },
    );
  });

  test('the hints pass their check', () => {
    fc.assert(
      fc.property(smallDuels, (scenario) => {
        expect(() => checkHints(blood, blood.start(scenario).state, seededRandom(1))).not.toThrow();
      }),
      { numRuns: 15 },
    );
  });

  test('played out, the picks give the very odds reported, and no reply does better', () => {
    fc.assert(
      fc.property(smallDuels, (scenario) => {
        const solved = solveDuel(blood, scenario);
        const { state } = blood.start(scenario);
        const odds = solved.odds();
        const bots = scenario.fighters.map(({ name, bot }) => [
          name,
          bot === 'best' ? 'solved' : bot,
        ]);
        const played = solvePlainly(withTactic(solved), state, new Map(bots)).odds();
        for (const figure of ['score', 'win', 'lose', 'draw']) {
          expect(odds[figure]).toBeCloseTo(played[figure], 10);
        }
        expect(odds.rounds ?? -1).toBeCloseTo(played.rounds ?? -1, 6);
        for (const [name] of bots.filter(([, bot]) => bot === 'solved')) {
          const others = new Map(bots.filter(([other]) => other !== name));
          expect(solvePlainly(withTactic(solved), state, others).score).toBeCloseTo(odds.score, 9);
        }
      }),
      { numRuns: 10 },
    );
  });

  test('they agree in the middle of a fight, after edits, with bystanders down or fled', () => {
    fc.assert(
      fc.property(smallDuels, fc.nat(), (scenario, seed) => {
        const random = seededRandom(seed);
        let { state } = blood.start(scenario);
        let last = state;
        for (let steps = 0; steps < 14 && !state.over; steps++) {
          state = random.below(2) === 0 ? step(state, random) : edited(state, random);
          if (isDuel(state) && state.fighters.every(({ hp }) => hp < 5)) last = state;
        }
        const quick = solveFrom(blood, last);
        const plain = solvePlainly(blood, last);
        expect(quick.score).toBeCloseTo(plain.score, 9);
        const { win, draw } = quick.odds();
        expect(win + draw / 2).toBeCloseTo(plain.score, 9);
        for (state = last; !state.over && state.round < last.round + 3; ) {
          state = step(state, random);
          expect(quick.scoreAt(state)).toBeCloseTo(plain.scoreAt(state), 9);
        }
      }),
      { numRuns: 40 },
    );
  });
});

function edited(state, random) {
  try {
    return blood.edit(state, randomEdit(state, random)).state;
  } catch (error) {
    if (error instanceof InputError) return state;
    throw error;
  }
}

describe('stalling', () => {
  const archer = { weapons: ['Longbow'], initiative: 3 };
  const options = { shotSpoiledBy: ['moved'] };

  test('a fighter that would lose moves for ever out of the way of every shot', () => {
    const doomed = { weapons: ['Shield'], initiative: 2, hp: 1 };
    const odds = solve(blood, duel(archer, doomed, { options }));
    expect(odds).toMatchObject({ score: 0.5, win: 0, lose: 0, rounds: null });
    expect(odds.draw).toBeCloseTo(1, 12);
  });

  test('a fighter that cannot be hurt attacks, though waiting is worth as much', () => {
    const knight = { damage: '2', baseDefense: 9, initiative: 2 };
    expect(solve(blood, duel(knight, { damage: '1', initiative: 1 }))).toMatchObject({
      win: 1,
      rounds: 5,
    });
  });

  test('a blow that lands once in 1,296 turns still wins in the end', () => {
    const odds = solve(
      blood,
      duel({ damage: '4d6', initiative: 2 }, { damage: '0', baseDefense: 23, initiative: 1 }),
    );
    expect(odds.score).toBeCloseTo(1, 12);
    expect(odds.rounds).toBeCloseTo(12_960, 6);
  });
});

describe('size', () => {
  test('a duel past the budget is refused before any of it is solved', () => {
    const giant = { weapons: ['Axe'], hp: 10_000 };
    expect(() => solve(blood, duel(giant, giant))).toThrow(
      /too large to solve: it takes [\d,]+ states.*quillon simulate/,
    );
  });

  test('so is a monster with too many dice to add up', () => {
    expect(() => solve(blood, duel({ damage: '100d1000' }, { damage: '1' }))).toThrow(/too large/);
  });

  test('10,000 HP is solved against a foe with few', () => {
    const odds = solve(blood, duel({ damage: '1', hp: 10_000 }, { damage: '1', hp: 3 }));
    expect(odds.win).toBeCloseTo(1, 12);
    expect(odds.rounds).toBeCloseTo(3, 12);
  });
});

describe('a solution covers', () => {
  const spear = { weapons: ['Spear'], initiative: 2 };
  const bow = { weapons: ['Longbow'], initiative: 3 };
  const solved = solveDuel(blood, duel(spear, bow));

  test.each([
    ['the same duel with less HP', { hp: 4 }, {}, true],
    ['no more HP', { hp: 11 }, {}, false],
    ['no other armor', { baseDefense: 1 }, {}, false],
    ['no other weapon', { weapons: ['Axe'] }, {}, false],
    ['no other gap behind an archer', { initiative: 1 }, {}, false],
    ['no other options', {}, { options: { shotSpoiledBy: 'hurt' } }, false],
  ])('%s', (_, change, rest, covered) => {
    const { state } = blood.start(duel({ ...spear, ...change }, bow, rest));
    expect(solved.covers(state)).toBe(covered);
  });
});
