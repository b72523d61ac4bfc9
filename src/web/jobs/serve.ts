import { InputError } from '../../core/errors.ts';
import type { JobNews, JobOrder, Jobs, Report } from './messages.ts';

/** More often than this, progress costs more to draw than it tells. */
const REPORT_EVERY_MS = 120;

/** Makes this worker do the jobs that a runner orders. Call it once, from the worker's entry. */
export function serveJobs(jobs: Jobs): void {
  self.onmessage = ({ data }) => doJob(jobs, data, (news) => self.postMessage(news));
}

/** Does one job, and tells of its progress and its end. */
export async function doJob(
  jobs: Jobs,
  { name, input }: JobOrder,
  tell: (news: JobNews) => void,
): Promise<void> {
  let reportedAt = performance.now();
  const report: Report<unknown> = (fraction, soFar) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    tell({ kind: 'progress', fraction, soFar: soFar?.() });
    reportedAt = performance.now();
  };
  try {
    const job = jobs[name];
    if (!job) throw new RangeError(`There is no job named ${name}.`);
    tell({ kind: 'done', output: await Reflect.apply(job, undefined, [input, report]) });
  } catch (error) {
    if (error instanceof InputError) tell({ kind: 'refused', problems: error.problems });
    else tell({ kind: 'failed', message: error instanceof Error ? error.message : String(error) });
  }
}
