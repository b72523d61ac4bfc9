import { expect, test, vi } from 'vitest';
import { runInSlices } from './slices.ts';

test('long jobs take turns, with the event loop running between any two slices', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const order = [];
  function* job(name) {
    for (let slice = 0; slice < 3; slice++) {
      order.push(name);
      if (slice > 0) setImmediate(() => order.push('loop'));
      now += 1_000;
      yield;
    }
    return name;
  }
  expect(await Promise.all([runInSlices(job('a')), runInSlices(job('b'))])).toEqual(['a', 'b']);
  clock.mockRestore();
  expect(order.filter((entry) => entry !== 'loop').join('')).toBe('ababab');
  expect(order.indexOf('loop')).toBeLessThan(order.lastIndexOf('a'));
});
