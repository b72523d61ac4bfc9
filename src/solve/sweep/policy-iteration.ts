import type { Seat } from '../duel.ts';
import { Flow } from './flow.ts';
import type { Component, Part } from './layout.ts';
import { Plan } from './plan.ts';
import { StallFinder } from './stall.ts';
import { BOTH, BOTH_AFRESH, FIRST_ONLY, SECOND_ONLY, Sweeper } from './sweep.ts';

/**
 * This many times, both seats choose afresh at once. That is quick, and gives ties to the first
 * option, but it could go in circles.
 */
const EAGER_TRIES = 4;
/** With many cuts, an exact evaluation costs many sweeps. So a few first sharpen the guess. */
const MOST_ROUGH_SWEEPS = 20;
const MOST_TRIES = 300;
/** A sweep gives values back to within this if they are the plan's own. */
const REPRODUCED = 2e-15;

/**
 * Improves a plan in a component with cycles: works out exactly what it is worth, changes the picks
 * that can be bettered, and repeats. Each method starts from a guess in the returns.
 */
export class PolicyIteration {
  readonly plan: Plan;
  readonly sweeper: Sweeper;
  readonly flow: Flow;
  private readonly stalls: StallFinder;

  constructor(part: Part) {
    this.plan = new Plan(part);
    this.sweeper = new Sweeper(this.plan);
    this.flow = new Flow(this.plan);
    this.stalls = new StallFinder(this.plan);
  }

  /** Best play where nobody picks in secret. It ends when neither seat can gain, even by stalling. */
  solve(component: Component): void {
    const { sweeper, stalls, plan } = this;
    sweeper.sweep(component, BOTH_AFRESH, false);
    const { cuts, firstReturn } = component;
    for (let left = Math.min(MOST_ROUGH_SWEEPS, cuts.length >> 4); left > 0; left--) {
      for (const [cut, place] of cuts.entries())
        plan.values[firstReturn + cut] = plan.values[place] ?? 0;
      sweeper.sweep(component, BOTH_AFRESH, true);
    }
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      this.evaluate(component);
      // Hoffman and Karp's method: seat 0 changes a pick only against the best reply to its last.
      if (tries >= EAGER_TRIES && this.improve(component, 1, true)) continue;
      if (sweeper.sweep(component, tries < EAGER_TRIES ? BOTH_AFRESH : BOTH, true)) continue;
      if (!stalls.stall(component, 1, true) && !stalls.stall(component, 0, true)) return;
    }
  }

  /** The seat's best reply to the other's part of the plan. */
  reply(component: Component, seat: Seat): void {
    const changed = this.sweeper.sweep(component, seat === 0 ? FIRST_ONLY : SECOND_ONLY, false);
    const isKnown = !changed && !component.contested && this.isReproduced(component);
    if (isKnown && !this.stalls.stall(component, seat, false)) return;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      this.evaluate(component);
      if (!this.improve(component, seat, false)) return;
    }
  }

  private improve(component: Component, seat: Seat, costless: boolean): boolean {
    return (
      this.sweeper.sweep(component, seat === 0 ? FIRST_ONLY : SECOND_ONLY, true) ||
      this.stalls.stall(component, seat, costless)
    );
  }

  private evaluate(component: Component): void {
    const { totals } = this.flow.chainOf(component, 0);
    const { values } = this.plan;
    for (let cut = 0; cut < totals.length; cut++)
      values[component.firstReturn + cut] = totals[cut] ?? 0;
  }

  private isReproduced({ cuts, firstReturn }: Component): boolean {
    const { values } = this.plan;
    for (let cut = 0; cut < cuts.length; cut++) {
      const change = (values[cuts[cut] ?? 0] ?? 0) - (values[firstReturn + cut] ?? 0);
      if (Math.abs(change) > REPRODUCED) return false;
    }
    return true;
  }
}
