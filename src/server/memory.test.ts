import { expect, test } from 'vitest';
import { FIGHT_BYTES, MemoryPool } from './memory.ts';

/** A job that holds this much, notes that it got so far, and ends when told to. */
function jobOf(name, bytes, running) {
  let end: () => void;
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  async function job(hold) {
    await Promise.resolve();
    hold(bytes);
    running.add(name);
    await ended;
    running.delete(name);
    return name;
  }
  return { job, end };
}

test('large jobs run one at a time, and a small one waits for none of them', async () => {
  const pool = new MemoryPool();
  const running = new Set();
  const jobs = [
    jobOf('large', FIGHT_BYTES, running),
    jobOf('larger', 2 * FIGHT_BYTES, running),
    jobOf('small', 1_000, running),
  ];
  const results = Promise.all(jobs.map(({ job }) => pool.run(job)));
  await expect.poll(() => running).toEqual(new Set(['large', 'small']));
  await expect(pool.run(jobs[0].job, 2)).rejects.toThrow('Try again in a minute.');
  jobs[0].end();
  await expect.poll(() => running).toEqual(new Set(['larger', 'small']));
  for (const { end } of jobs) end();
  expect(await results).toEqual(['large', 'larger', 'small']);
});
