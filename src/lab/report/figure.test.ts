import { expect, test } from 'vitest';
import { mean, range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { combined, marginOf } from './figure.ts';

const figureOf = (byFight) => ({ value: mean(byFight), byFight });

const tosses = (random, fights) => figureOf(range(1, fights).map(() => random.below(2)));

test('of 1,000 even fights, luck takes dozens past a 95% interval and none past the margin', () => {
  const random = seededRandom(1);
  const figures = range(1, 1_000).map(() => tosses(random, 400));
  const past = (margin) => figures.filter((one) => Math.abs(one.value - 0.5) > margin(one)).length;
  expect(past(() => 0.049)).toBeGreaterThan(24);
  expect(past((figure) => marginOf(figure, figures.length))).toBe(0);
});

test('luck that two bouts share leaves their difference', () => {
  const first = tosses(seededRandom(2), 400);
  const second = figureOf(first.byFight.map((score, fight) => (fight < 20 ? 1 : score)));
  const difference = combined([
    [1, second],
    [-1, first],
  ]);
  expect(marginOf(difference, 1)).toBeLessThan(marginOf(first, 1) / 2);
});

test('a solved figure has no margin, and a clean sweep still has one', () => {
  expect(marginOf({ value: 0.7 }, 100)).toBe(0);
  expect(marginOf(figureOf(range(1, 100).map(() => 1)), 1)).toBeGreaterThan(0.02);
});
