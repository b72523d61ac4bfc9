const SLICE_MS = 3;

/** Long jobs that wait for their next slice, oldest first. */
const waiting: (() => void)[] = [];

/** One slice runs in each turn of the event loop, however many long jobs there are. */
function resumeNext(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeNext);
}

/** Lets every other table be served, and every other long job take its turn. */
export const nextSlice = (): Promise<void> =>
  new Promise((resume) => {
    if (waiting.push(resume) === 1) setImmediate(resumeNext);
  });

/** Runs a job that pauses often, and lets every other table be served at its pauses. */
export async function runInSlices<T>(job: Generator<void, T>): Promise<T> {
  let until = performance.now() + SLICE_MS;
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextSlice();
    until = performance.now() + SLICE_MS;
  }
}

/** Gathers items that take long to make, with a pause after each. */
export function* gather<T>(items: Iterable<T>): Generator<void, T[]> {
  const gathered: T[] = [];
  for (const item of items) {
    gathered.push(item);
    yield;
  }
  return gathered;
}
