import { BOTH_PICK, CHANCE, FIRST_PICKS, SECOND_PICKS } from '../explore/graph.ts';
import type { Component } from './layout.ts';
import type { Plan } from './plan.ts';
import { SecretPicks } from './secret-picks.ts';

/** Who may change a pick in a sweep. */
export interface Freedom {
  /** For each seat, the gain above which it changes a pick: Infinity if it may not. */
  readonly first: number;
  readonly second: number;
  /** Whether to start from each first option, so that ties go to it and not to the pick in force. */
  readonly afresh: boolean;
}

/** A gain below this is rounding, and no reason to change a pick. */
export const ROUNDING = 1e-14;

export const NOBODY: Freedom = { first: Infinity, second: Infinity, afresh: false };
export const FIRST_ONLY: Freedom = { first: ROUNDING, second: Infinity, afresh: false };
export const SECOND_ONLY: Freedom = { first: Infinity, second: ROUNDING, afresh: false };
export const BOTH: Freedom = { first: ROUNDING, second: ROUNDING, afresh: false };
export const BOTH_AFRESH: Freedom = { first: ROUNDING, second: ROUNDING, afresh: true };

/** Works back through a component, from what its returns and exits are worth to every node. */
export class Sweeper {
  private readonly plan: Plan;
  private secretPicks: SecretPicks | undefined;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /**
   * Returns whether a pick changed. `again` says that nothing beyond the component has changed since
   * its last sweep.
   */
  sweep({ firstNode, end }: Component, freedom: Freedom, again: boolean): boolean {
    const { values, picks, beyond, part } = this.plan;
    const { kinds, firstLinks, links, weights, slots } = part;
    const { first, second, afresh } = freedom;
    let changed = false;
    for (let node = firstNode; node < end; node++) {
      const kind = kinds[node];
      const start = firstLinks[node] ?? 0;
      const last = firstLinks[node + 1] ?? 0;
      const slot = slots[node] ?? 0;
      if (kind === CHANCE) {
        let mean = 0;
        if (again) mean = beyond[node] ?? 0;
        else {
          for (let link = slot; link < last; link++)
            mean += (weights[link] ?? 0) * (values[links[link] ?? 0] ?? 0);
          beyond[node] = mean;
        }
        for (let link = start; link < slot; link++)
          mean += (weights[link] ?? 0) * (values[links[link] ?? 0] ?? 0);
        values[node] = mean;
      } else if (kind === BOTH_PICK) {
        if (this.sweepSecretPick(node, freedom)) changed = true;
      } else {
        const margin = kind === FIRST_PICKS ? first : kind === SECOND_PICKS ? second : Infinity;
        const held = afresh && margin < Infinity ? 0 : (picks[slot] ?? 0);
        let pick = held;
        let value = values[links[start + held] ?? 0] ?? 0;
        if (margin < Infinity) {
          const sign = kind === FIRST_PICKS ? 1 : -1;
          for (let link = start; link < last; link++) {
            const other = values[links[link] ?? 0] ?? 0;
            if (sign * (other - value) > margin) {
              value = other;
              pick = link - start;
            }
          }
          if (pick !== picks[slot]) changed = true;
          picks[slot] = pick;
        }
        values[node] = value;
      }
    }
    return changed;
  }

  private sweepSecretPick(node: number, { first, second }: Freedom): boolean {
    const { plan } = this;
    this.secretPicks ??= new SecretPicks(plan.part);
    if (second === Infinity) return this.secretPicks.reply(plan, node, 0, first);
    if (first === Infinity) return this.secretPicks.reply(plan, node, 1, second);
    this.secretPicks.solve(plan, node);
    return true;
  }
}
