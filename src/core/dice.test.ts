import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCheck, parseCheck, passes } from './check.ts';
import { diceOutcomes, makeDice, parseDice } from './dice.ts';
import { InputError } from './errors.ts';
import { sum } from './lists.ts';

describe('dice', () => {
  test.each([
    ['d20', '1d20'],
    [' 2D4 + 1 ', '2d4+1'],
    ['1d8+1d6−2+1d8', '2d8+1d6-2'],
    ['3', '3'],
    ['100d1000', '100d1000'],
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
  ])('"%s" is refused', (text, message) => {
    expect(() => parseDice(text)).toThrow(message);
  });

  test('any text is read, and reads back, or is refused as bad input', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'0126d+- ') }), (text) => {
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

describe('checks', () => {
  test.each([
    ['1d6+1>=5', [false, true, true]],
    ['1d6 > 4', [false, false, true]],
    ['1d6≤4', [true, true, false]],
    ['1d6<4', [true, false, false]],
    ['1d6=4', [false, true, false]],
    ['1d6', [null, null, null]],
  ])('%s on a 3, a 4 and a 5', (text, results) => {
    const check = parseCheck(makeCheck(parseCheck(text)));
    expect([3, 4, 5].map((face) => passes(check, [face]))).toEqual(results);
  });

  test.each(['2d6>=', '2d6>=eight', '2d6=>8'])('"%s" is refused', (text) => {
    expect(() => parseCheck(text)).toThrow(InputError);
  });
});
