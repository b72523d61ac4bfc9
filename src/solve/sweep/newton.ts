import { BOTH_PICK } from '../explore/graph.ts';
import type { Component } from './layout.ts';
import { rowsAt } from './plan.ts';
import type { PolicyIteration } from './policy-iteration.ts';
import { BOTH_AFRESH } from './sweep.ts';

/**
 * With secret picks there may be no best strategy, only ever more patient ones. So picks are chosen
 * as if each round had this chance to end the fight in a draw: whoever is ahead then gets on with it.
 */
const DISCOUNT = 1e-9;
/** A chance below this is taken to be the discount's doing. */
const LONG_SHOT = 1e-6;

/** A guess is right if the plan made for it gives it back, both after one round and in the end. */
const OFF_IN_A_ROUND = 1e-13;
const OFF_IN_THE_END = 1e-9;

const PLAIN_STEPS = 5;
const DAMPED_STEPS = 400;
/** Where fighters can stall, the discount starts here. It falls faster if a stage is this quick. */
const FIRST_DISCOUNT = 3e-3;
const QUICK_STAGE = 3;
/** Damping is this many times the error of the guess, to begin with. */
const CAUTION = 10;

/** Best play in a component with both cycles and secret picks, from a guess in its returns. */
export function solveContested(solver: PolicyIteration, component: Component): void {
  const newton = new Newton(solver, component);
  if (!newton.solvePlainly()) newton.closeIn();
  newton.dropLongShots();
}

/** Newton's method: plan for a guess, and take what that plan is really worth as the next one. */
class Newton {
  private readonly solver: PolicyIteration;
  private readonly component: Component;
  /** What each cut is worth. */
  private readonly firstGuess: Float64Array;
  private swept = false;

  constructor(solver: PolicyIteration, component: Component) {
    this.solver = solver;
    this.component = component;
    this.firstGuess = solver.plan.values.slice(component.firstReturn, component.firstNode);
  }

  /** Usually two or three steps do. Returns false if they go round in circles. */
  solvePlainly(): boolean {
    const guess = this.firstGuess.slice();
    for (let step = 0; step < PLAIN_STEPS; step++) {
      const error = this.planFor(guess, DISCOUNT);
      const totals = this.worth(DISCOUNT, 0);
      const holds = (value: number, cut: number): boolean =>
        Math.abs(value - (totals[cut] ?? 0)) <= OFF_IN_THE_END;
      if (error <= OFF_IN_A_ROUND && guess.every(holds)) return true;
      guess.set(totals);
    }
    return false;
  }

  /**
   * Where fighters can stall, a plan made for a guess that is a little off may wait for ever, and be
   * worth something quite else. So each step is damped, the more the worse the guess, and the
   * discount starts large and falls as the guess gets good.
   */
  closeIn(): void {
    const guess = this.firstGuess.slice();
    let discount = FIRST_DISCOUNT;
    let settled = { discount, guess: guess.slice() };
    let stage = { steps: 0, caution: CAUTION, error: Infinity };
    for (let step = 0; step < DAMPED_STEPS; step++) {
      const error = this.planFor(guess, discount);
      if (discount === DISCOUNT && error <= OFF_IN_A_ROUND) return;
      if (error <= discount) settled = { discount, guess: guess.slice() };
      if (error <= discount && discount > DISCOUNT) {
        discount = Math.max(DISCOUNT, discount / (stage.steps <= QUICK_STAGE ? 100 : 10));
        stage = { steps: 0, caution: CAUTION, error: Infinity };
        guess.set(this.worth(discount, 0));
      } else {
        stage = {
          steps: stage.steps + 1,
          caution: stage.caution * (error > stage.error ? 2 : 0.9),
          error,
        };
        guess.set(this.worth(discount, Math.min(0.5, stage.caution * error)));
      }
    }
    // The most patient plan that was found must do. The error bound will show what that costs.
    this.planFor(settled.guess, settled.discount);
  }

  /**
   * The discount tempts whoever is behind to take a tiny risk each round, to drag the fight out. A
   * foe who really could wait for ever would punish that.
   */
  dropLongShots(): void {
    const { part, mixes, values } = this.solver.plan;
    for (let node = this.component.firstNode; node < this.component.end; node++) {
      if (part.kinds[node] !== BOTH_PICK) continue;
      const rows = rowsAt(part, node);
      const firstIsBehind = (values[node] ?? 0) < 0;
      const start = (part.slots[node] ?? 0) + (firstIsBehind ? 0 : rows);
      const end = start + (firstIsBehind ? rows : (part.details[node] ?? 0));
      let dropped = 0;
      for (let slot = start; slot < end; slot++) {
        if ((mixes[slot] ?? 0) >= LONG_SHOT) continue;
        dropped += mixes[slot] ?? 0;
        mixes[slot] = 0;
      }
      if (dropped === 0) continue;
      for (let slot = start; slot < end; slot++) mixes[slot] = (mixes[slot] ?? 0) / (1 - dropped);
    }
  }

  /** Returns how far the guess is from what one round of that plan makes of it. */
  private planFor(guess: Float64Array, discount: number): number {
    const { cuts, firstReturn } = this.component;
    const { plan, sweeper } = this.solver;
    for (let cut = 0; cut < cuts.length; cut++)
      plan.values[firstReturn + cut] = (1 - discount) * (guess[cut] ?? 0);
    sweeper.sweep(this.component, BOTH_AFRESH, this.swept);
    this.swept = true;
    return cuts.reduce(
      (most, place, cut) => Math.max(most, Math.abs((guess[cut] ?? 0) - (plan.values[place] ?? 0))),
      0,
    );
  }

  private worth(discount: number, damping: number): Float64Array {
    return this.solver.flow.chainOf(this.component, discount, damping).totals;
  }
}
