import { expect, test } from 'vitest';
import { sum } from '../core/lists.ts';
import { matrix } from './matrix.ts';

const scoreOf = ({ loadouts, score }, row, column) =>
  score[loadouts.indexOf(row)][loadouts.indexOf(column)];

test('Blood has 23 loadouts, with the reference scores', () => {
  const result = matrix({ terms: { ruleset: 'blood' } });
  expect(result.loadouts).toHaveLength(23);
  expect(scoreOf(result, 'Dagger', 'Spear')).toBeCloseTo(0.1075225823, 9);
  expect(scoreOf(result, 'Shortsword + Shield', 'Axe')).toBeCloseTo(0.5051285039, 9);
  expect(scoreOf(result, 'Longbow', 'Crossbow')).toBeCloseTo(1 - 0.3158470312, 9);
  expect(result.meta[result.loadouts.indexOf('Axe + Shield')]).toBe(1);
});

test('where loadouts beat one another in a ring, the meta mixes them so that none gains', () => {
  const loadouts = ['Axe', 'Shield + Dagger', 'Shortsword + Shield', 'Spear', 'Dagger + Dagger'];
  const { score, meta } = matrix({ terms: { ruleset: 'blood' }, loadouts });
  expect(meta.filter((weight) => weight > 0)).toHaveLength(3);
  expect(sum(meta)).toBeCloseTo(1, 12);
  for (const row of score) {
    expect(sum(row.map((cell, column) => cell * meta[column]))).toBeLessThan(0.5 + 1e-12);
  }
});

test('Stamina has one loadout for each attack, and progress runs to 1', () => {
  const progress = [];
  const { loadouts } = matrix(
    { terms: { ruleset: 'stamina', hp: 1 } },
    { onProgress: (fraction) => progress.push(fraction) },
  );
  expect(loadouts).toEqual(['Arming Sword', 'Knife', 'Greataxe', 'Bow', 'Fireball']);
  expect(progress).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]);
});

test('too many loadouts are refused, with a way out', () => {
  const table = { attack: [1, 1, 1, 1, 1, 1], defense: [0, 0, 0, 0, 0, 0] };
  const weapons = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`Club ${n}`, table]));
  const terms = { ruleset: 'blood', hp: 1, weapons };
  expect(() => matrix({ terms })).toThrow(/1,083 loadouts is past the limit of 600.*pairs/);
  expect(matrix({ terms, pairs: false }).loadouts).toHaveLength(48);
});

test('weapons with different dice are paired only where the rules allow it', () => {
  const weapons = {
    Whip: { attack: [1, 4], defense: [-1, 1] },
    Club: { attack: [1, 2, 3], defense: [0, 0, 1] },
  };
  const loadoutsUnder = (dualWield) =>
    matrix({ terms: { ruleset: 'blood', hp: 3, options: { dualWield }, weapons, starters: false } })
      .loadouts;
  expect(loadoutsUnder('each')).toContain('Whip + Club');
  expect(loadoutsUnder('drop-middle')).toEqual(['Whip', 'Club', 'Whip + Whip', 'Club + Club']);
});

test('a matrix that is too large is refused before any duel is solved', () => {
  const weapons = Object.fromEntries(
    Array.from({ length: 200 }, (_, n) => [
      `Axe ${n}`,
      { attack: [1, 2, 3, 4, 5, 6 + n], defense: [0, 0, 1, 1, 2, 3] },
    ]),
  );
  const onProgress = () => expect.unreachable();
  const at = (hp) => () =>
    matrix({ terms: { ruleset: 'blood', hp, weapons }, pairs: false }, { onProgress });
  expect(at(300)).toThrow(/21,528 duels and [\d,]+ minutes of work/);
  expect(at(10_000)).toThrow('quillon simulate');
});
