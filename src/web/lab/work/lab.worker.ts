import '../../shell/no-eval.ts';
import type { WatchingHost } from '../../../lab/abilities/worth.ts';
import type { Jobs, Report } from '../../jobs/messages.ts';
import { serveJobs } from '../../jobs/serve.ts';
import { jobs } from './jobs.ts';
import { SharedScores } from './shared-scores.ts';

const scores = new SharedScores();

/** Each report of progress carries the latest part of the answer, so that the part stays in sight. */
function hostFor(report: Report<unknown>): WatchingHost<unknown> {
  let soFar: unknown;
  const onProgress = (done: number): void => report(done, () => soFar);
  const onPart = (done: number, part: unknown): void => {
    soFar = part;
    onProgress(done);
  };
  return { scores, onProgress, onPart };
}

const hosted: Jobs = Object.fromEntries(
  Object.entries(jobs).map(([name, work]) => [
    name,
    (input: never, report: Report<unknown>) => work(input, hostFor(report)),
  ]),
);

self.onmessage = (first) => {
  scores.join(first);
  serveJobs(hosted);
};
