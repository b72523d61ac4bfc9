import { expect, test } from 'vitest';
import { range, sum } from './lists.ts';
import { secureRandom, seededRandom } from './random.ts';

const draws = (random) => range(1, 8).map(() => random.below(1000));

test('a seed and a stream always give the same draws, and no other pair does', () => {
  expect(draws(seededRandom(7, 3))).toEqual(draws(seededRandom(7, 3)));
  const pairs = [
    [7, 3],
    [3, 7],
    [7, 4],
    [8, 3],
    [7 + 2 ** 32, 3],
  ];
  expect(new Set(pairs.map((pair) => draws(seededRandom(...pair)).join())).size).toBe(5);
});

test.each([
  ['seeds', (number) => seededRandom(number)],
  ['streams', (number) => seededRandom(1, number)],
])('the first 2d6 of neighbouring %s are fair', (_what, source) => {
  const counts = new Array(36).fill(0);
  for (const random of range(1, 36_000).map(source))
    counts[6 * random.below(6) + random.below(6)]++;
  // Chi-squared with 35 degrees of freedom passes 66.6 one time in a thousand.
  expect(sum(counts.map((count) => (count - 1000) ** 2 / 1000))).toBeLessThan(66.6);
});

test('the secure source draws again, rather than favour low numbers', () => {
  const words = [2 ** 32 - 1, 11, 2 ** 31];
  const random = secureRandom({ getRandomValues: (into) => into.fill(words.shift()) });
  expect([random.below(6), random.fraction()]).toEqual([5, 0.5]);
});
