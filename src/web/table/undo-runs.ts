import type { TableSession } from './session.ts';

/** Where Undo would return to after the first step of the latest run, and after its last. */
const runs = new WeakMap<TableSession, { first: number | null; last: number | null }>();

/**
 * Takes one of a run of steps that a single tap set going, such as a group's attacks, so that one
 * undo takes them all back. Anything else that a person decides in between ends the run.
 */
export async function inRun(
  session: TableSession,
  place: 'first' | 'next',
  step: () => Promise<boolean>,
): Promise<boolean> {
  const run = runs.get(session);
  const goesOn = place === 'next' && run?.last === session.snapshot.peek().undoTo;
  if (!(await step())) return false;
  const last = session.snapshot.peek().undoTo;
  runs.set(session, { first: goesOn ? run.first : last, last });
  return true;
}

/** Where the Undo button returns to. */
export function undoTarget(session: TableSession): number | null {
  const { undoTo } = session.snapshot.peek();
  const run = runs.get(session);
  return run?.last === undoTo ? run.first : undoTo;
}

/** Once play has gone back, the same revisions may lead to other steps. */
export const endRun = (session: TableSession): boolean => runs.delete(session);
