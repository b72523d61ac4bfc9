import { expect, test } from 'vitest';
import { decimal, outOf100, percent, percentTo, shortened, uncertain } from './wording.ts';

test.each([
  [0, '0%', '0.00%', '0', '0.000'],
  [1e-40, '<1%', '<0.01%', '<1', '<0.001'],
  [0.25, '25%', '25.00%', '25', '0.250'],
  [0.999962, '>99%', '>99.99%', '>99', '>0.999'],
  [1, '100%', '100.00%', '100', '1.000'],
  [uncertain(1), '>99%', '>99.99%', '>99', '>0.999'],
  [uncertain(0), '<1%', '<0.01%', '<1', '<0.001'],
])('a chance of %d reads as %s', (chance, ...texts) => {
  expect([percent(chance), percentTo(2, chance), outOf100(chance), decimal(chance, 3)]).toEqual(
    texts,
  );
});

test('a shortened name keeps both its ends', () => {
  expect(shortened('Goblin Archer 12', 10)).toBe('Gobl…er 12');
  expect(shortened('Goblin 12', 9)).toBe('Goblin 12');
});
