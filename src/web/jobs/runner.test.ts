import { expect, test, vi } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { createRunner } from './runner.ts';
import { doJob } from './serve.ts';

/** A runner whose workers do their jobs on this thread. */
function runnerFor(jobs) {
  const workers = [];
  const runner = createRunner(() => {
    const worker = {
      terminate: vi.fn(),
      postMessage: (order) => doJob(jobs, order, (data) => worker.onmessage({ data })),
    };
    workers.push(worker);
    return worker;
  });
  return { runner, workers };
}

test('one worker serves job after job', async () => {
  const { runner, workers } = runnerFor({ double: (number) => 2 * number });
  expect([await runner.run('double', 2), await runner.run('double', 5)]).toEqual([4, 10]);
  expect(workers).toHaveLength(1);
});

test('refused input arrives as an InputError that still knows its place', async () => {
  const problems = [{ place: 'B3', message: 'This is a date.' }];
  const { runner } = runnerFor({ read: () => Promise.reject(new InputError(problems)) });
  const error = await runner.run('read', '').catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.problems).toEqual(problems);
});

test('cancelling rejects at once, and ends a worker that does not finish', async () => {
  const { runner, workers } = runnerFor({ endless: () => new Promise(() => {}) });
  const controller = new AbortController();
  const job = runner.run('endless', null, { signal: controller.signal });
  controller.abort();
  await expect(job).rejects.toThrow(/abort/);
  await expect.poll(() => workers[0].terminate.mock.calls).toHaveLength(1);
});

test('a worker that cannot start fails its job, and the next job gets a new one', async () => {
  const { runner, workers } = runnerFor({ endless: () => new Promise(() => {}), one: () => 1 });
  const job = runner.run('endless', null);
  workers[0].onerror();
  await expect(job).rejects.toThrow('could not run');
  expect(await runner.run('one', null)).toBe(1);
  expect(workers).toHaveLength(2);
});
