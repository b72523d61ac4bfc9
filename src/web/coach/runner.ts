import { createRunner, type Runner } from '../jobs/runner.ts';
import type { coachJobs } from './jobs.ts';

export const runner: Runner<typeof coachJobs> = createRunner(
  () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);
