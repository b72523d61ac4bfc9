import { describe, expect, test } from 'vitest';
import { d20 as withHints } from '../../tests/support/by-hand.ts';
import { solve, solveFrom } from './solve.ts';

/**
 * Solves a game drawn as a map from its `start`. A place is a die (`roll`), a choice (`A` or `B`)
 * or a table of secret picks (`both`). A place off the map is a result: `A`, `B` or `nobody`.
 */
function solveMap(map) {
  const fighters = ['A', 'B'].map((name) => ({ name, side: name, hp: 1, maxHp: 1 }));
  const ask = (fighter, list) => ({ fighter, options: list.map((_, index) => ({ index })) });
  const ruleset = {
    tactics: {},
    key: ({ place }) => place,
    node({ place }) {
      if (!(place in map)) return { kind: 'end', winner: place === 'nobody' ? null : place };
      const [[kind, list]] = Object.entries(map[place]);
      if (kind === 'roll') return { kind, dice: [list.length] };
      if (kind !== 'both') return { kind: 'decision', asks: [ask(kind, list)] };
      return { kind: 'simultaneous', asks: [ask('B', list[0]), ask('A', list)] };
    },
    apply({ place: from, round }, { faces, picks }) {
      const [list] = Object.values(map[from]);
      const place = faces
        ? list[faces[0] - 1]
        : picks.reduceRight((part, { index }) => part[index], list);
      return { state: { fighters, place, round: round + Number(place === 'start') }, events: [] };
    },
  };
  const state = { fighters, place: 'start', round: 1 };
  const solved = solveFrom(ruleset, state);
  return { ...solved.odds(), mixes: solved.mixesAt(state) };
}

describe('fights that may never end', () => {
  test('one that cannot end is a draw', () => {
    expect(solveMap({ start: { A: ['start'] } })).toMatchObject({
      score: 0.5,
      draw: 1,
      rounds: null,
    });
  });

  test('a draw by the rules has a length', () => {
    expect(solveMap({ start: { roll: ['start', 'nobody'] } })).toMatchObject({
      draw: 1,
      rounds: 2,
    });
  });

  test('a fighter that would lose stalls for ever', () => {
    const odds = solveMap({ start: { A: ['gamble', 'start'] }, gamble: { roll: ['A', 'B', 'B'] } });
    expect(odds).toMatchObject({ score: 0.5, draw: 1, mixes: [[0, 1]] });
  });

  test('a quick win that comes with a slow loss is not kept in hand by waiting', () => {
    // Value iteration from a draw sees the win first, and waiting then holds that 0.75 for ever.
    const odds = solveMap({
      start: { A: ['gamble', 'start'] },
      gamble: { roll: ['A', 'doomed'] },
      doomed: { B: ['start', 'later'] },
      later: { B: ['B'] },
    });
    expect(odds.score).toBe(0.5);
  });

  test('a fighter that is ahead attacks, though waiting ties and is listed first', () => {
    const odds = solveMap({ start: { B: ['start', 'gamble'] }, gamble: { roll: ['A', 'B', 'B'] } });
    expect(odds).toMatchObject({ draw: 0, rounds: 1, mixes: [[0, 1]] });
    expect(odds.score).toBeCloseTo(1 / 3, 12);
  });
});

describe('secret picks', () => {
  test('each side mixes, in the order of the asks', () => {
    const both = [
      ['A', 'B'],
      ['B', 'nobody'],
    ];
    const { score, draw, mixes, errorBound } = solveMap({ start: { both } });
    expect(score).toBeCloseTo(1 / 3, 12);
    expect(draw).toBeCloseTo(4 / 9, 12);
    expect(mixes.flat()).toEqual([1 / 3, 2 / 3, 1 / 3, 2 / 3].map((p) => expect.closeTo(p, 12)));
    expect(errorBound).toBeLessThan(1e-10);
  });

  test('a table that leads back to itself is solved to its fixed point', () => {
    const both = [
      ['A', 'B'],
      ['third', 'again'],
    ];
    const { score, errorBound } = solveMap({
      start: { both },
      third: { roll: ['A', 'B', 'B'] },
      again: { roll: ['start', 'A'] },
    });
    // With w = (1 + v) / 2 for playing again, v = w / (2 / 3 + w), so 3v² + 4v = 3.
    expect(Math.abs(score - (Math.sqrt(13) - 2) / 3)).toBeLessThan(errorBound);
    expect(errorBound).toBeLessThan(1e-9);
  });

  test('where no strategy quite earns the value, the error bound says so', () => {
    // A hides or runs; B waits or throws its one stone. Running seldom wins all but surely.
    const both = [
      ['start', 'A'],
      ['A', 'B'],
    ];
    const { score, errorBound } = solveMap({ start: { both } });
    expect(score).toBeGreaterThan(0.99);
    expect(score + errorBound).toBeGreaterThanOrEqual(1);
  });
});

describe('a third ruleset', () => {
  const d20 = { ...withHints, hints: undefined };
  const duel = (hp) =>
    d20.schema.parse({
      ruleset: 'd20',
      fighters: ['A', 'B'].map((name) => ({ name, hp, armor: 15, weapons: ['Longsword'] })),
    });

  test('at 1 HP and even odds to hit, whoever goes first wins two fights in three', () => {
    const odds = solve(d20, duel(1));
    expect(odds.win).toBeCloseTo(2 / 3, 12);
    expect(odds.rounds).toBeCloseTo(4 / 3, 12);
  });

  test('its declaration on HP gives the same odds, and room for far more HP', () => {
    const [plain, quick] = [solve(d20, duel(12)), solve(withHints, duel(12))];
    expect(quick.score).toBeCloseTo(plain.score, 10);
    expect(quick.rounds).toBeCloseTo(plain.rounds, 8);
    expect(() => solve(d20, duel(500))).toThrow(/too large/);
    expect(solve(withHints, duel(500)).score).toBeGreaterThan(0.5);
  });

  test('a duel too large is refused by its HP alone', () => {
    expect(() => solve(d20, duel(10_000))).toThrow(/1,200,000,000 steps.*quillon simulate/);
  });

  test('and one that proves too large is given up at the budget', () => {
    const node = (state) => ({ ...d20.node(state), kind: 'roll', dice: [1000, 1000, 3] });
    expect(() => solve({ ...d20, node }, duel(5))).toThrow(
      /too large to solve.*the limit is 2,000,000\./,
    );
  });
});
