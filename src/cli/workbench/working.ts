import type { Host } from '../../lab/workbench/jobs.ts';
import { progressLine } from '../progress.ts';

/** Runs a job with its progress on the terminal. */
export function working<Result>(job: (host: Host) => Result): Result {
  const progress = progressLine();
  try {
    return job({ onProgress: (done) => progress.show(done) });
  } finally {
    progress.clear();
  }
}
