import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCheck, parseCheck, passes } from './check.ts';
import {
  diceBounds,
  diceMoments,
  diceOutcomes,
  diceTotal,
  fromVersion1Dice,
  makeDice,
  parseDice,
  totalOutcomes,
} from './dice.ts';
import { InputError } from './errors.ts';
import { sum } from './lists.ts';

describe('dice', () => {
  test.each([
    ['d20', '1d20'],
    [' 2D4 + 1 ', '2d4+1'],
    ['1d8+1d6−2+1d8', '2d8+1d6-2'],
    ['3', '3'],
    ['100d1000', '100d1000'],
    ['2-8', '2d4'],
    ['3 – 18', '3d6'],
    ['2-7', '1d6+1'],
    ['1-6', '1d6'],
    ['0-3', '1d4-1'],
    ['2-8+1', '2d4+1'],
    ['1-6 + 1-4', '1d6+1d4'],
    ['5-3', '2'],
    ['1d6+2-8', '1d6-6'],
    ['d%', '1d100'],
    ['2d00+1', '2d100+1'],
    ['1d66', '1d66'],
    ['2d6kh1', '2d6kh1'],
    ['2D20 KL', '2d20kl1'],
    ['1d6+4d6k3+1d6-1', '2d6+4d6kh3-1'],
    ['2d6kh2', '2d6'],
    ['1d6 + -1', '1d6-1'],
    ['1d6 - -1', '1d6+1'],
    ['3 (1d6)', '1d6'],
    ['1d6 (3)', '1d6'],
    ['5 (1d6 + 2) piercing damage', '1d6+2'],
    ['2d6 bite', '2d6'],
    ['2d6 dragon breath', '2d6'],
    ['2d6 kick', '2d6'],
    ['2-8 (claw)', '2d4'],
    ...[...'‐‑‒–—―−﹣－➖'].map((dash) => [`1d6${dash}1`, '1d6-1']),
  ])('%s is %s', (text, written) => {
    expect(makeDice(parseDice(text))).toBe(written);
  });

  test.each([
    ['100000d6', 'A roll has from 1 to 100 dice.'],
    ['60d6+41d4', 'A roll has from 1 to 100 dice.'],
    ['0d6', 'A roll has from 1 to 100 dice.'],
    ['1d1001', 'A die has from 1 to 1000 sides.'],
    ['1d0', 'A die has from 1 to 1000 sides.'],
    ['1d6+10001', 'at most 10000'],
    ['1d6-1d4', 'Dice can only be added.'],
    ['1d6 2', 'not a dice roll'],
    ['1d6d6', 'not a dice roll'],
    ['1d6+', 'not a dice roll'],
    ['', 'not a dice roll'],
    ['1-5', 'No usual dice roll 1-5. Write the dice, such as 1d5 or 2d3-1.'],
    ['3-13', 'such as 1d11+2 or 2d6+1.'],
    ['d66', 'What does d66 mean here? For one die of 66 sides, write 1d66.'],
    ['2d6kh3', 'keep from 1 to 2, not 3'],
    ['2d6kl0', 'keep from 1 to 2, not 0'],
    ['21d6kh1', 'at most 20'],
    ['2 claws', 'not a dice roll'],
    ['2 (3)', 'not a dice roll'],
    ['1d6 x 2', 'not a dice roll'],
    ['1d6 twice', 'not a dice roll'],
    ['1d6 per level', 'not a dice roll'],
    ['4d6 drop lowest', 'not a dice roll'],
    ['1d6 bite, 1d4 claw', 'not a dice roll'],
    ['1d6/1d6', 'not a dice roll'],
  ])('"%s" is refused', (text, message) => {
    expect(() => parseDice(text)).toThrow(message);
  });

  test('any text is read, and reads back, or is refused as bad input', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'0126dkl%()+- ') }), (text) => {
        try {
          const written = makeDice(parseDice(text));
          expect(makeDice(parseDice(written))).toBe(written);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 500 },
    );
  });

  test('rolls that are alike are merged, with their weights', () => {
    const totals = diceOutcomes([6, 6], sum).map(({ faces, weight }) => [
      sum(faces),
      Math.round(36 * weight),
    ]);
    expect(Object.fromEntries(totals)).toMatchObject({ 2: 1, 7: 6, 11: 2 });
    expect([totals.length, diceOutcomes([6, 6]).length]).toEqual([11, 36]);
  });
});

describe('kept dice', () => {
  test('only the kept dice count', () => {
    expect(diceTotal(parseDice('1d4+3d6kh2+2d8kl1+1'), [4, 5, 1, 6, 8, 2])).toBe(18);
    expect(passes(parseCheck('2d20kl1>=10'), [20, 9])).toBe(false);
    expect(diceBounds(parseDice('4d6kh3+1'))).toEqual({ least: 4, most: 19 });
  });

  test.each(['2d6kh1', '4d6kh3', '5d4kl2', '1d3+3d4kl2+2d5kh1-2', '3d6', '2d1kh1', '4'])(
    'the totals, mean and variance of %s are those of all its rolls',
    (text) => {
      const dice = parseDice(text);
      const rolls = diceOutcomes(dice.sides).map(({ faces }) => diceTotal(dice, faces));
      const outcomes = totalOutcomes(dice);
      expect(outcomes).toHaveLength(new Set(rolls).size);
      for (const { faces, weight } of outcomes) {
        const alike = rolls.filter((total) => total === diceTotal(dice, faces));
        expect(weight).toBeCloseTo(alike.length / rolls.length, 12);
      }
      const mean = sum(rolls) / rolls.length;
      const variance = sum(rolls.map((total) => (total - mean) ** 2)) / rolls.length;
      expect(diceMoments(dice)).toEqual({
        mean: expect.closeTo(mean, 9),
        variance: expect.closeTo(variance, 9),
      });
    },
  );
});

test.each([
  ['2-8', '-6'],
  ['1 – 5', '-4'],
  ['2-8+1d6>=1', '1d6-6>=1'],
  ['D 66 > 30', '1d66>30'],
  ['1d6+d66', '1d6+1d66'],
  ['2d6 + 1 ≥ 8', '2d6+1>=8'],
])('"%s" from version 1 still means %s', (text, meaning) => {
  expect(makeCheck(parseCheck(fromVersion1Dice(text)))).toBe(meaning);
});

describe('checks', () => {
  test.each([
    ['1d6+1>=5', [false, true, true]],
    ['1d6 > 4', [false, false, true]],
    ['1d6≤4', [true, true, false]],
    ['1d6=>4', [false, true, true]],
    ['1d6 =< 4', [true, true, false]],
    ['1d6−5>=−1', [false, true, true]],
    ['1d6<4', [true, false, false]],
    ['1d6=4', [false, true, false]],
    ['1d6', [null, null, null]],
  ])('%s on a 3, a 4 and a 5', (text, results) => {
    const check = parseCheck(makeCheck(parseCheck(text)));
    expect([3, 4, 5].map((face) => passes(check, [face]))).toEqual(results);
  });

  test.each(['2d6>=', '2d6>=eight', '2d6=>=8'])('"%s" is refused', (text) => {
    expect(() => parseCheck(text)).toThrow(InputError);
  });
});
