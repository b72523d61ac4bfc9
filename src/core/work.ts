/**
 * Budgets of work. Work is counted, never timed, so that a seed repeats on any machine. Its unit is
 * one rule or effect gone through, or one option listed.
 */
import { InputError } from './errors.ts';

export const BUDGETS = {
  /** One step at a live table, where others are waiting. */
  step: 50_000,
} as const;

export class OverBudgetError extends InputError {
  override readonly name = 'OverBudgetError';

  constructor(budget: number) {
    super(
      `This takes more than the limit of ${budget.toLocaleString('en')} rules, effects and options at once. Use fewer fighters, or fewer abilities that reach a whole side.`,
    );
  }
}

let done = 0;
/** The innermost budget, and the count at which it runs out. */
let current = { budget: Infinity, end: Infinity };

/** A running count, of which only differences mean anything. */
export const workDone = (): number => done;

/** Counts some work, and throws an OverBudgetError if the job in hand cannot afford it. */
export function spend(work: number): void {
  done += work;
  if (done > current.end) throw new OverBudgetError(current.budget);
}

/** Runs a job that must change nothing until it has done all its work, since it may be cut short. */
export function withinBudget<T>(budget: number, job: () => T): T {
  const outer = current;
  current = { budget, end: done + budget };
  try {
    return job();
  } finally {
    current = outer;
  }
}
