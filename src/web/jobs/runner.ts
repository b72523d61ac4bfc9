import { InputError } from '../../core/errors.ts';
import type { InputOf, JobNews, Jobs, OutputOf } from './messages.ts';

/** A cancelled job may finish in this time, which keeps its worker warm. Then it is ended. */
const GRACE_MS = 300;

export interface RunOptions<Output> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number, soFar: Output | undefined) => void;
}

export interface Runner<J extends Jobs> {
  /** Rejects with an InputError if the job refuses its input, and at once if it is cancelled. */
  run<Name extends keyof J & string>(
    name: Name,
    input: InputOf<J, Name>,
    options?: RunOptions<OutputOf<J, Name>>,
  ): Promise<OutputOf<J, Name>>;
}

/**
 * Runs each job on a worker of its own, started only when needed. A solver never yields, so it
 * could not hear a request to stop: cancelling ends the worker, and jobs need no checks for it.
 */
export function createRunner<J extends Jobs>(startWorker: () => Worker, mostIdle = 2): Runner<J> {
  const idle: Worker[] = [];

  function release(worker: Worker): void {
    if (idle.length < mostIdle) idle.push(worker);
    else worker.terminate();
  }

  function run<Output>(
    name: string,
    input: unknown,
    { signal, onProgress }: RunOptions<Output> = {},
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? startWorker();
      let grace: ReturnType<typeof setTimeout> | undefined;
      const cancel = (): void => {
        reject(signal?.reason);
        grace = setTimeout(() => worker.terminate(), GRACE_MS);
      };
      const finish = (): void => {
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
      };
      worker.onmessage = ({ data: news }: MessageEvent<JobNews<Output>>) => {
        if (news.kind === 'progress') {
          if (!signal?.aborted) onProgress?.(news.fraction, news.soFar);
          return;
        }
        finish();
        release(worker);
        if (news.kind === 'done') resolve(news.output);
        else if (news.kind === 'refused') reject(new InputError(news.problems));
        else reject(new Error(news.message));
      };
      worker.onerror = () => {
        finish();
        worker.terminate();
        reject(new Error('The calculation could not run. Reload the page and try again.'));
      };
      signal?.addEventListener('abort', cancel);
      worker.postMessage({ name, input });
    });
  }

  return { run };
}
