import { Flow } from './flow.ts';
import type { Graph, Seat } from './graph.ts';
import { type Manner, newPlan, type Plan, Sweeper } from './sweep.ts';

/** Rounds are settled when the plan made for their values gives those values back, within this. */
const SETTLED = 1e-11;
const NEWTON_STEPS = 12;
const MOST_STEPS = 200;

/**
 * Solves one rung. A round in which nobody is hurt leads to another on the same rung, so what
 * rounds are worth must be guessed, and the guess mended.
 */
export class Settler {
  readonly flow: Flow;
  readonly sweeper: Sweeper;
  private readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
    this.flow = new Flow(graph);
    this.sweeper = new Sweeper(graph);
  }

  /** Takes a plan whose wounds are priced and a guess at `rounds`, and puts both right. */
  settle(plan: Plan, rounds: Float64Array, manner: Manner): void {
    const isContested = manner.free[0] && manner.free[1];
    const settled = this.improve(plan, rounds, manner, isContested ? NEWTON_STEPS : MOST_STEPS);
    if (!settled && isContested) this.closeIn(plan, rounds, manner);
  }

  /**
   * Newton's method: plan for the guess, and take what that plan is really worth as the next one.
   * With one seat free this is policy iteration, which always gets there. With two it may circle.
   */
  private improve(plan: Plan, rounds: Float64Array, manner: Manner, steps: number): boolean {
    for (let step = 1; ; step++) {
      this.sweeper.sweep(plan, rounds, manner);
      const { totals } = this.flow.followRounds(plan, manner.impatience);
      if (distance(rounds, totals) <= SETTLED) return true;
      if (step === steps) return false;
      rounds.set(totals);
    }
  }

  /** Hems the values in between the best replies to each plan so far, and tries the middle. */
  private closeIn(plan: Plan, rounds: Float64Array, manner: Manner): void {
    const floor = rounds.map(() => -1);
    const ceiling = rounds.map(() => 1);
    const scratch = newPlan(this.graph);
    scratch.values.set(plan.values);
    const replyOf = (seat: Seat): Float64Array => {
      const worth = rounds.slice();
      scratch.mixes.set(plan.mixes);
      this.improve(scratch, worth, { ...manner, free: [seat === 0, seat === 1] }, NEWTON_STEPS);
      return worth;
    };
    for (let step = 0; step < MOST_STEPS; step++) {
      const [high, low] = [replyOf(0), replyOf(1)];
      for (let round = 0; round < rounds.length; round++) {
        floor[round] = Math.max(floor[round] ?? 0, low[round] ?? 0);
        ceiling[round] = Math.min(ceiling[round] ?? 0, high[round] ?? 0);
        rounds[round] = ((floor[round] ?? 0) + (ceiling[round] ?? 0)) / 2;
      }
      if (this.improve(plan, rounds, manner, 1) || distance(floor, ceiling) <= SETTLED) return;
    }
  }
}

function distance(first: Float64Array, second: Float64Array): number {
  let most = 0;
  for (let index = 0; index < first.length; index++) {
    most = Math.max(most, Math.abs((first[index] ?? 0) - (second[index] ?? 0)));
  }
  return most;
}
