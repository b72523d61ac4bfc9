import { at } from '../../core/lists.ts';
import { Flow } from './flow.ts';
import type { Graph, Plan } from './graph.ts';
import { type Manner, Sweeper } from './sweep.ts';

/** A guess is right if the plan made for it gives it back, both after one round and in the end. */
const OFF_IN_A_ROUND = 1e-13;
const OFF_IN_THE_END = 1e-11;
/** The share of what impatience costs in a round by which a guess may be off in any case. */
const SLACK = 1e-4;

const NEWTON_STEPS = 12;
const SURE_STEPS = 50;
const MOST_STAGES = 40;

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
    this.sweeper.begin(plan);
    if (!manner.free[0] || !manner.free[1]) this.improve(plan, rounds, manner, SURE_STEPS);
    else if (!this.improve(plan, rounds, manner, NEWTON_STEPS)) this.closeIn(plan, rounds, manner);
  }

  /**
   * Newton's method: plan for the guess, and take what that plan is really worth as the next one.
   * With one seat free this is policy iteration, which always gets there. With two it may circle.
   */
  private improve(plan: Plan, rounds: Float64Array, manner: Manner, steps: number): boolean {
    const { impatience } = manner;
    const inARound = Math.max(OFF_IN_A_ROUND, SLACK * impatience);
    const inTheEnd = Math.max(OFF_IN_THE_END, impatience);
    for (let step = 1; ; step++) {
      this.sweeper.sweep(plan, rounds, manner);
      const { totals } = this.flow.followRounds(plan, impatience);
      const isRight = (guess: number, index: number): boolean =>
        Math.abs(guess - at(plan.values, at(this.graph.rounds, index))) <= inARound &&
        Math.abs(guess - at(totals, index)) <= inTheEnd;
      if (rounds.every(isRight)) return true;
      if (step === steps) return false;
      rounds.set(totals);
    }
  }

  /** Hoffman and Karp's method, which may crawl but never circles: guess the best reply's worth. */
  private secure(plan: Plan, rounds: Float64Array, manner: Manner): boolean {
    for (let step = 0; step < SURE_STEPS; step++) {
      this.improve(plan, rounds, { ...manner, free: [false, true] }, SURE_STEPS);
      if (this.improve(plan, rounds, manner, 1)) return true;
    }
    return false;
  }

  /**
   * Where fighters can stall, values hang on tiny differences and a guess must be very close. So
   * this solves the rung for hasty fighters, which is easy, and makes them more patient by degrees.
   */
  private closeIn(plan: Plan, rounds: Float64Array, goal: Manner): void {
    const known = { impatience: 1, mixes: plan.mixes.slice(), rounds: rounds.slice() };
    let stride = 0.1;
    for (let stage = 0; stage < MOST_STAGES && stride < 0.9; stage++) {
      const impatience = Math.max(goal.impatience, known.impatience * stride);
      const manner = { ...goal, impatience };
      const guess = (): Float64Array => {
        plan.mixes.set(known.mixes);
        rounds.set(this.flow.followRounds(plan, impatience).totals);
        return rounds;
      };
      if (this.improve(plan, guess(), manner, NEWTON_STEPS) || this.secure(plan, guess(), manner)) {
        if (impatience === goal.impatience) return;
        known.impatience = impatience;
        known.mixes.set(plan.mixes);
        known.rounds.set(rounds);
      } else {
        stride = Math.sqrt(stride);
      }
    }
    // The most patient plan that was found must do. The error bound will show what that costs.
    rounds.set(
      known.rounds.map((worth) => (worth * (1 - known.impatience)) / (1 - goal.impatience)),
    );
    this.sweeper.sweep(plan, rounds, goal);
  }
}
