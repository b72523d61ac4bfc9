import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solvePlainly } from '../../../tests/support/solver.ts';
import { rollDice } from '../../core/dice.ts';
import { range, sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { checkHints } from '../../solve/conformance.ts';
import { UnsolvableError } from '../../solve/duel.ts';
import { solve, solveFrom } from '../../solve/solve.ts';
import { stamina } from './index.ts';

// @module-tag slow

const parse = (data) => stamina.schema.parse({ ruleset: 'stamina', ...data });
const startOf = (data) => stamina.start(parse(data)).state;
const duel = (first, second, options = {}) => ({
  options,
  fighters: [
    { name: 'A', weapons: ['Knife'], ...first },
    { name: 'B', weapons: ['Knife'], ...second },
  ],
});
const oddsOf = (data) => solve(stamina, parse(data));
const small = { hp: 3, stamina: 4, initiative: 1 };

/** A duel small enough for the plain route, with every option drawn at random. */
function smallDuel(random) {
  const between = (least, most) => least + random.below(most - least + 1);
  const any = (list) => list[random.below(list.length)];
  const weapon = () => ({
    cost: between(1, 3),
    accuracy: between(-1, 1),
    damage: [between(0, 2), between(2, 4)],
    type: any(['fire', 'cold']),
  });
  const fighter = (name, weapons) => ({
    name,
    hp: between(1, 3),
    stamina: between(1, 4),
    initiative: between(0, 2),
    attackBonus: between(0, 3),
    defenseBonus: between(-1, 1),
    resist: any([{}, {}, { fire: 1 }, { cold: 4 }]),
    maxRecovery: any([undefined, undefined, 1]),
    weapons: weapons.slice(0, between(1, 2)),
  });
  return {
    options: {
      activeDefenseBonus: between(0, 2),
      maxRecovery: any([null, null, 0]),
      bidding: any(['each-round', 'once']),
      breath: any(['full', 'full', 0, 1, 2]),
      opening: any(['attack', 'free']),
      cedeTo: any(['next', 'chosen']),
      die: any([3, 4, 6]),
      bands: [1, between(2, 4)],
    },
    weapons: { W: weapon(), X: weapon(), Y: weapon(), Z: weapon() },
    fighters: [fighter('A', ['W', 'X']), fighter('B', ['Y', 'Z'])],
  };
}

/** The states of a fight played at random, short of its end. */
function wander(from, random, steps) {
  const states = [];
  for (let state = from; states.length < steps && state.phase.stage !== 'over'; ) {
    states.push(state);
    const node = stamina.node(state);
    const answer = node.dice
      ? { faces: rollDice(node.dice, random) }
      : { picks: node.asks.map(({ options }) => options[random.below(options.length)]) };
    state = stamina.apply(state, answer).state;
  }
  return states;
}

const references = JSON.parse(readFileSync('tests/fixtures/reference-values.json', 'utf8'));

test.each(references.filter(({ scenario }) => scenario.ruleset === 'stamina'))(
  'matches the reference score: $what, $score',
  ({ scenario, score }) => {
    const odds = oddsOf(scenario);
    expect(odds.score).toBeCloseTo(score, 6);
    expect(odds.errorBound).toBeLessThan(1e-7);
    expect(odds.win + odds.lose + odds.draw).toBeCloseTo(1, 12);
  },
);

describe.each(range(1, 40))('agrees with the plain route on small duel %i', (seed) => {
  test('at the start, and at every step of a fight', () => {
    const random = seededRandom(seed);
    const start = startOf(smallDuel(random));
    const fixed = [[], [], [], ['A'], ['B'], ['A', 'B']][seed % 6];
    const bots = new Map(fixed.map((name) => [name, 'random']));
    const [quick, plain] = [solveFrom(stamina, start, bots), solvePlainly(stamina, start, bots)];
    const [odds, expected] = [quick.odds(), plain.odds()];
    expect(odds.errorBound).toBeLessThan(1e-6);
    expect(odds.score).toBeCloseTo(expected.score, 6);
    if (bots.size === 2) {
      expect(odds.draw).toBeCloseTo(expected.draw, 9);
      if (expected.rounds === null) expect(odds.rounds).toBeNull();
      else expect(odds.rounds).toBeCloseTo(expected.rounds, 7);
    }
    checkHints(stamina, start, random);
    for (const state of wander(start, random, 25)) {
      expect(quick.covers(state)).toBe(true);
      expect(quick.scoreAt(state)).toBeCloseTo(plain.scoreAt(state), 6);
      expect(solveFrom(stamina, state, bots).odds().score).toBeCloseTo(plain.scoreAt(state), 6);
    }
  });
});

test('mixes list the options in the order of the engine', () => {
  const random = seededRandom(1);
  const start = startOf(duel({ weapons: ['Greataxe', 'Knife'], hp: 7 }, { hp: 9, initiative: 3 }));
  const solved = solveFrom(stamina, start);
  for (const state of range(1, 10).flatMap(() => wander(start, random, 30))) {
    const { asks = [] } = stamina.node(state);
    const mixes = solved.mixesAt(state);
    expect(mixes.map((mix) => mix.length)).toEqual(asks.map(({ options }) => options.length));
    const mean = (picks) =>
      picks.length === asks.length
        ? solved.scoreAt(stamina.apply(state, { picks }).state)
        : sum(
            asks[picks.length].options.map(
              (pick, option) => mixes[picks.length][option] * mean([...picks, pick]),
            ),
          );
    if (asks.length > 0) expect(mean([])).toBeCloseTo(solved.scoreAt(state), 7);
  }
});

describe('a fighter that can stall', () => {
  const immune = { resist: { piercing: 10 } };

  test('draws an endless fight if nobody can be hurt', () => {
    const odds = oddsOf(duel(immune, immune));
    expect(odds).toMatchObject({ score: 0.5, draw: 1, rounds: null });
  });

  test('still attacks, though waiting is as sure a win', () => {
    const odds = oddsOf(duel({ ...small, ...immune }, small, { opening: 'free' }));
    expect(odds.win).toBe(1);
    expect(odds.rounds).toBeLessThan(10);
  });

  test('draws, in a known number of rounds, once both are spent for good', () => {
    // A has the stamina for one blow, which cannot fell B.
    const options = { bidding: 'once', breath: 0, maxRecovery: 0 };
    const odds = oddsOf(
      duel({ stamina: 2, initiative: 0 }, { stamina: 0, initiative: 1 }, options),
    );
    expect(odds).toMatchObject({ draw: 1, rounds: 1 });
  });

  test('is solved closely when both can, and catch their breath slowly', () => {
    const wary = { hp: 9, defenseBonus: 10 };
    const options = { opening: 'free', breath: 1, maxRecovery: 0 };
    const odds = oddsOf(
      duel({ ...wary, weapons: ['Arming Sword'] }, { ...wary, weapons: ['Greataxe'] }, options),
    );
    expect(odds.score).toBeCloseTo(0.658032, 6);
    expect(odds.errorBound).toBeLessThan(1e-6);
  });

  test('is solved where plain guessing goes round in circles', () => {
    const weapons = {
      Club: { cost: 3, accuracy: 1, damage: [3, 3] },
      Maul: { cost: 3, accuracy: -1, damage: [3, 6] },
      Sling: { cost: 1, damage: [0, 4] },
    };
    const wary = { attackBonus: 2, defenseBonus: 2 };
    const circling = duel(
      { ...wary, hp: 5, stamina: 3, initiative: 1, weapons: ['Club'] },
      { ...wary, hp: 3, stamina: 1, weapons: ['Maul', 'Sling'] },
      { activeDefenseBonus: 1, maxRecovery: 2, breath: 0, opening: 'free', die: 4, bands: [1, 5] },
    );
    const start = startOf({ ...circling, weapons });
    const odds = solveFrom(stamina, start).odds();
    expect(odds.errorBound).toBeLessThan(1e-6);
    expect(odds.score).toBeCloseTo(solvePlainly(stamina, start).score, 5);
  });
});

describe('a duel in the middle of an edited fight', () => {
  const edited = (state, ...edits) =>
    edits.reduce((now, edit) => stamina.edit(now, edit).state, state);
  const expectAgreement = (state) =>
    expect(solveFrom(stamina, state).odds().score).toBeCloseTo(
      solvePlainly(stamina, state).score,
      6,
    );
  const states = wander(startOf(duel(small, small, { die: 3 })), seededRandom(2), 6);

  test('may have more stamina than a reserve holds', () => {
    for (const state of states) {
      expectAgreement(edited(state, { kind: 'stamina', fighter: 'B', stamina: 6 }));
    }
  });

  test('may be under attack from a weapon that was taken away', () => {
    const state = states.find(({ phase }) => phase.stage === 'commit');
    const fighter = state.phase.exchange.attacker;
    expectAgreement(edited(state, { kind: 'weapons', fighter, weapons: ['Bow'] }));
  });

  test('may have lost the winner of its only bid', () => {
    const fighters = [
      { name: 'C', side: 'B', weapons: ['Knife'], ...small, initiative: 9 },
      ...duel(small, small).fighters,
    ];
    const start = startOf({ options: { bidding: 'once', die: 3 }, fighters });
    const picks = [0, 1, 0].map((amount) => ({ kind: 'bid', amount }));
    expectAgreement(edited(stamina.apply(start, { picks }).state, { kind: 'flee', fighter: 'C' }));
  });

  test.each([
    { kind: 'hp', fighter: 'A', hp: 9 },
    { kind: 'stamina', fighter: 'B', stamina: 9 },
    { kind: 'initiative', fighter: 'A', initiative: 0 },
    { kind: 'weapons', fighter: 'B', weapons: ['Bow'] },
    { kind: 'flee', fighter: 'B' },
  ])('is not covered by the solution from before a change of $kind', (edit) => {
    const solved = solveFrom(stamina, states[0]);
    expect(solved.covers(structuredClone(states[0]))).toBe(true);
    expect(solved.covers(edited(states[0], edit))).toBe(false);
  });
});

test.each([
  ['HP', duel({ hp: 10_000 }, { hp: 10_000 })],
  ['stamina', duel({ stamina: 100 }, { stamina: 100 })],
  ['initiative', duel({ initiative: 50 }, { initiative: 50 })],
  ['rounds', duel({ stamina: 40 }, { stamina: 40 }, { breath: 1 })],
])('a duel with too much %s is refused, with the advice to simulate', (_, data) => {
  expect(() => oddsOf(data)).toThrow(UnsolvableError);
  expect(() => oddsOf(data)).toThrow(/too large to solve.*simulate/);
});
