import { expect, test } from 'vitest';
import { range, sum } from '../core/lists.ts';
import { wilsonInterval } from './interval.ts';

test('half of 100 trials gives 40.4% to 59.6%', () => {
  const [low, high] = wilsonInterval(0.5, 100);
  expect(low).toBeCloseTo(0.40383, 5);
  expect(high).toBeCloseTo(0.59617, 5);
});

test('none or all of 100 trials still leaves room for doubt', () => {
  expect(wilsonInterval(0, 100)).toEqual([0, expect.closeTo(0.03699, 5)]);
  expect(wilsonInterval(1, 100)).toEqual([expect.closeTo(0.96301, 5), 1]);
});

test('no trials say nothing', () => {
  expect(wilsonInterval(0.5, 0)).toEqual([0, 1]);
});

test.each([0.01, 0.1, 0.5, 0.97])('it holds a true chance of %d about 95 times in 100', (truth) => {
  const trials = 200;
  let chance = (1 - truth) ** trials;
  const held = range(0, trials).map((wins) => {
    if (wins > 0) chance *= ((trials - wins + 1) / wins) * (truth / (1 - truth));
    const [low, high] = wilsonInterval(wins / trials, trials);
    return low <= truth && truth <= high ? chance : 0;
  });
  expect(Math.abs(sum(held) - 0.95)).toBeLessThan(0.02);
});
