const SLICE_MS = 3;

/** Long jobs that wait for their next slice, oldest first. */
const waiting: (() => void)[] = [];

/** One slice runs in each turn of the event loop, however many long jobs there are. */
function resumeNext(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeNext);
}

/** Runs a job that pauses often, and lets every other table be served at its pauses. */
export async function runInSlices<T>(job: Generator<void, T>): Promise<T> {
  let until = performance.now() + SLICE_MS;
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await new Promise<void>((resume) => {
      if (waiting.push(resume) === 1) setImmediate(resumeNext);
    });
    until = performance.now() + SLICE_MS;
  }
}
