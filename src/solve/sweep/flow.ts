import { BOTH_PICK, CHANCE } from '../explore/graph.ts';
import { Chain } from './chain.ts';
import type { Component } from './layout.ts';
import { type Plan, rowsAt } from './plan.ts';

/** Follows a plan forward: the chance that play comes to each place. */
export class Flow {
  /** By place. Whatever is added must be passed on, or taken out. */
  readonly chances: Float64Array;
  /** A bit for each place with a chance to pass on, since a plan reaches few of them. */
  private readonly waiting: Int32Array;
  private rounds = 0;
  private readonly plan: Plan;
  private readonly chains: Chain[] = [];
  /** While a chain is made: the chance to have left the component, and the payoff that came of it. */
  private left = 0;
  private gained = 0;

  constructor(plan: Plan) {
    this.plan = plan;
    this.chances = new Float64Array(plan.part.size);
    this.waiting = new Int32Array((plan.part.size >> 5) + 1);
  }

  /**
   * The solved chain from cut to cut, whose totals are what the cuts are worth if the plan is
   * played for ever. `discount` is a chance that the fight is called off as a draw at each return,
   * and `damping` a chance that it is settled there for what the return is now taken to be worth.
   */
  chainOf(component: Component, discount: number, damping = 0): Chain {
    const { cuts, firstReturn } = component;
    const { chances } = this;
    const { values } = this.plan;
    const size = cuts.length;
    this.chains[size] ??= new Chain(size);
    const chain = this.chains[size];
    const { rows, width } = chain;
    rows.fill(0);
    for (let cut = 0; cut < size; cut++) {
      const row = cut * width;
      this.left = 0;
      this.gained = 0;
      this.add(cuts[cut] ?? 0, 1);
      this.pass(component, cuts[cut] ?? 0, firstReturn);
      let returned = 0;
      let guessed = 0;
      for (let next = 0; next < size; next++) {
        const chance = chances[firstReturn + next] ?? 0;
        if (chance === 0) continue;
        chances[firstReturn + next] = 0;
        returned += chance;
        guessed += chance * (values[firstReturn + next] ?? 0);
        rows[row + next] = chance * (1 - discount) * (1 - damping);
      }
      rows[row + size] = this.left + returned * (discount + damping - discount * damping);
      rows[row + size + 1] = this.gained + damping * guessed;
    }
    chain.solve();
    return chain;
  }

  /**
   * Passes all chances on from a component's nodes, to its returns and beyond it. Returns the mean
   * number of rounds that begin on the way.
   */
  run(component: Component): number {
    this.rounds = 0;
    const { chances } = this;
    for (let node = component.firstNode; node < component.end; node++) {
      if (chances[node] !== 0) this.add(node, 0);
    }
    this.pass(component, component.end - 1, -1);
    return this.rounds;
  }

  /** Passes chances on, from `top` down. What goes to a place below `lowest` is only added up. */
  private pass({ firstNode }: Component, top: number, lowest: number): void {
    const { chances, waiting, plan } = this;
    const { kinds, firstLinks, links, weights, slots, details } = plan.part;
    for (let word = top >> 5; word >= firstNode >> 5; word--) {
      for (let bits = waiting[word] ?? 0; bits !== 0; bits = waiting[word] ?? 0) {
        const bit = 31 - Math.clz32(bits);
        const node = (word << 5) | bit;
        waiting[word] = bits ^ (1 << bit);
        if (node < firstNode) continue;
        const chance = chances[node] ?? 0;
        const start = firstLinks[node] ?? 0;
        const slot = slots[node] ?? 0;
        chances[node] = 0;
        if (kinds[node] === CHANCE) {
          const last = lowest < 0 ? (firstLinks[node + 1] ?? 0) : slot;
          for (let link = start; link < last; link++)
            this.add(links[link] ?? 0, chance * (weights[link] ?? 0));
          this.rounds += chance * (details[node] ?? 0);
          this.left += chance * (plan.leaving[node] ?? 0);
          this.gained += chance * (plan.beyond[node] ?? 0);
        } else if (kinds[node] === BOTH_PICK) this.passMixed(node, chance, lowest);
        else this.send(links[start + (plan.picks[slot] ?? 0)] ?? 0, chance, lowest);
      }
    }
  }

  private passMixed(node: number, chance: number, lowest: number): void {
    const { part, mixes } = this.plan;
    const rows = rowsAt(part, node);
    const columns = part.details[node] ?? 0;
    const slot = part.slots[node] ?? 0;
    for (let row = 0; row < rows; row++) {
      const inRow = chance * (mixes[slot + row] ?? 0);
      if (inRow === 0) continue;
      const start = (part.firstLinks[node] ?? 0) + row * columns;
      for (let column = 0; column < columns; column++) {
        const share = inRow * (mixes[slot + rows + column] ?? 0);
        if (share !== 0) this.send(part.links[start + column] ?? 0, share, lowest);
      }
    }
  }

  private send(place: number, chance: number, lowest: number): void {
    if (place >= lowest) this.add(place, chance);
    else {
      this.left += chance;
      this.gained += chance * (this.plan.values[place] ?? 0);
    }
  }

  private add(place: number, chance: number): void {
    const { chances, waiting } = this;
    chances[place] = (chances[place] ?? 0) + chance;
    waiting[place >> 5] = (waiting[place >> 5] ?? 0) | (1 << (place & 31));
  }
}
