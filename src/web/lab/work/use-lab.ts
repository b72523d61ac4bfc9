import { useState } from 'preact/hooks';
import type { InputOf, OutputOf } from '../../jobs/messages.ts';
import { createRunner } from '../../jobs/runner.ts';
import { type Job, useJob } from '../../jobs/use-job.ts';
import type { jobs } from './jobs.ts';
import { shareScores } from './shared-scores.ts';

export type LabJobs = typeof jobs;

/** Long enough to span two keystrokes, and too short to feel like a wait. */
export const TYPING_PAUSE_MS = 150;

/** How many share a job that can be split. Each holds a solver's memory, so they are few. */
export const WORKERS = Math.min(navigator.hardwareConcurrency || 2, 4);

export const runner = createRunner<LabJobs>(
  () => shareScores(new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' })),
  Math.max(2, WORKERS),
);

/** A job that follows its input. */
export const useLab = <Name extends keyof LabJobs>(
  name: Name,
  input: InputOf<LabJobs, Name> | null,
  delayMs = 0,
): Job<OutputOf<LabJobs, Name>> => useJob(runner, name, input, delayMs);

/** A job that waits for `start`. Its answer goes when its input changes, since it no longer fits. */
export function useLabOnRequest<Name extends keyof LabJobs>(
  name: Name,
  input: InputOf<LabJobs, Name> | null,
): Job<OutputOf<LabJobs, Name>> & { start(): void } {
  const [requested, setRequested] = useState<string>();
  const present = JSON.stringify(input);
  const job = useLab(name, requested === present ? input : null);
  const start = (): void => {
    setRequested(present);
    job.restart();
  };
  return { ...job, start };
}
