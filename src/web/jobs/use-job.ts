import { useEffect, useState } from 'preact/hooks';
import type { InputOf, Jobs, OutputOf } from './messages.ts';
import type { Runner } from './runner.ts';

interface Outcome<Output> {
  readonly status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** From 0 to 1; null until the job says. */
  readonly fraction: number | null;
  /** For the present input only: the answer, or as much of it as the job has reported. */
  readonly output: Output | undefined;
  readonly error: Error | undefined;
}

export interface Job<Output> extends Outcome<Output> {
  /** `output`, or while that is awaited the one before it, so that a screen need not blink. */
  readonly latest: Output | undefined;
  cancel(): void;
  restart(): void;
}

const nothingYet = (status: 'idle' | 'running'): Outcome<never> => ({
  status,
  fraction: null,
  output: undefined,
  error: undefined,
});

/**
 * Keeps a job's answer up to date with its input, which is compared as JSON; null runs nothing.
 * A new input cancels the job in hand, whose answer is then never seen. `delayMs` waits for a
 * pause in typing.
 */
export function useJob<J extends Jobs, Name extends keyof J & string>(
  runner: Runner<J>,
  name: Name,
  input: InputOf<J, Name> | null,
  delayMs = 0,
): Job<OutputOf<J, Name>> {
  type Output = OutputOf<J, Name>;
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState<Outcome<Output> & { order: string; latest?: Output }>();
  const order = JSON.stringify([name, input, attempt]);
  const waiting = nothingYet(input === null ? 'idle' : 'running');
  const outcome = known?.order === order ? known : waiting;
  const cancelled = outcome.status === 'cancelled';

  function learn(news: Partial<Outcome<Output>>): void {
    setKnown((before) => {
      const now = { ...(before?.order === order ? before : waiting), ...news };
      return { ...now, order, latest: now.output ?? before?.latest };
    });
  }

  useEffect(() => {
    if (input === null || cancelled) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (fraction: number, output: Output | undefined): void =>
      learn({ fraction, output });
    const timer = setTimeout(() => {
      runner.run(name, input, { signal, onProgress }).then(
        (output) => learn({ status: 'done', output, error: undefined }),
        (error: Error) => signal.aborted || learn({ status: 'failed', output: undefined, error }),
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [order, cancelled]);

  return {
    ...outcome,
    latest: outcome.status === 'running' ? known?.latest : outcome.output,
    cancel: () => learn({ status: 'cancelled' }),
    restart: () => setAttempt(attempt + 1),
  };
}
