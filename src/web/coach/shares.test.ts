import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../core/lists.ts';
import { percent } from '../../core/wording.ts';
import { inWholePoints } from './shares.ts';

test.each([
  [[0.625, 0.375], '63% 37%'],
  [[1 / 3, 1 / 3, 1 / 3], '34% 33% 33%'],
  [[0.998, 0.002], '>99% <1%'],
  [[1, 0], '100% 0%'],
])('%j reads %s', (chances, text) => {
  expect(inWholePoints(chances).map(percent).join(' ')).toBe(text);
});

test('the chances of any sides add up to 100%, and none moves by a whole point', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 2, maxLength: 6 }),
      (wins) => {
        const chances = wins.map((won) => won / sum(wins));
        const shown = inWholePoints(chances);
        expect(sum(shown.map((share) => Math.round(100 * share)))).toBe(100);
        for (const [place, share] of shown.entries()) {
          expect(Math.abs(share - chances[place])).toBeLessThan(0.01);
        }
      },
    ),
  );
});
