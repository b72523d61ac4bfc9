import { UnsolvableError } from './duel.ts';

/** A duel past one of these is refused. The first three bound exploring, and the rest solving. */
export const BUDGETS = {
  /** From one state to another, in a ruleset that is written by hand, and in a game on the kernel. */
  steps: 2_000_000,
  kernelSteps: 12_000_000,
  /** The totals of one roll, times the sides of its dice. */
  diceSums: 2_000_000,
  /** In a graph that has every state at every pair of HP values. */
  unrolledLinks: 30_000_000,
  /** Values kept, of 8 bytes each. */
  values: 20_000_000,
  /** The same with secret picks: small pools of stamina have many values for little work. */
  contestedValues: 160_000_000,
  /** Links swept, in all: about a minute's work. */
  work: 2_000_000_000,
} as const;

/** The share of those that a bot takes before it plays unaided: for one pick, and for a whole job. */
export const EFFORT = { pick: 0.012, job: 0.1 } as const;

const count = (number: number): string => Math.round(number).toLocaleString('en-US');

/** Refuses a duel whose size, counted in `unit`, is past a budget. */
export function checkBudget(size: number, budget: number, unit: string): void {
  if (size <= budget) return;
  throw new UnsolvableError(
    `This duel is too large to solve: it takes ${count(size)} ${unit} or more, ` +
      `and the limit is ${count(budget)}.`,
  );
}
