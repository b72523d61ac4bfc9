import type { Problem } from '../../core/errors.ts';

/** Tells the page how far a job has come, from 0 to 1, and perhaps what it has found so far. */
export type Report<Output = never> = (fraction: number, soFar?: () => Output) => void;

/** A worker's jobs by name. Inputs and outputs are plain data, since they cross threads. */
export type Jobs = Readonly<Record<string, (input: never, report: never) => unknown>>;

export type InputOf<J extends Jobs, Name extends keyof J> = Parameters<J[Name]>[0];
export type OutputOf<J extends Jobs, Name extends keyof J> = Awaited<ReturnType<J[Name]>>;

export interface JobOrder {
  readonly name: string;
  readonly input: unknown;
}

export type JobNews<Output = unknown> =
  | { readonly kind: 'progress'; readonly fraction: number; readonly soFar: Output | undefined }
  | { readonly kind: 'done'; readonly output: Output }
  | { readonly kind: 'refused'; readonly problems: readonly Problem[] }
  | { readonly kind: 'failed'; readonly message: string };
