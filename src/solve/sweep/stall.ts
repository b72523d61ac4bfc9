import { type Seat, signOf } from '../duel.ts';
import { BOTH_PICK, CHANCE, FIRST_PICKS, SECOND_PICKS } from '../explore/graph.ts';
import type { Component } from './layout.ts';
import { type Plan, rowsAt } from './plan.ts';
import { ROUNDING } from './sweep.ts';

const LEAVES = -1;
/** A pick that costs less than this costs nothing but rounding. */
const NO_COST = 10 * ROUNDING;

/**
 * Finds where a seat that is behind can keep play in a component for ever, and so draw. No single
 * change of pick shows that gain, since one more wait is worth just what it puts off.
 */
export class StallFinder {
  private readonly plan: Plan;
  /** By place: the search that last looked at it, and the option that stays or else `LEAVES`. */
  private readonly searches: Int32Array;
  private readonly options: Int32Array;
  private search = 0;
  private seat: Seat = 0;
  private costless = false;

  constructor(plan: Plan) {
    this.plan = plan;
    this.searches = new Int32Array(plan.part.size);
    this.options = new Int32Array(plan.part.size);
  }

  /**
   * Has the seat stall wherever it can, and returns whether it can anywhere. With `costless`, only
   * by picks that lose nothing if the other seat breaks off.
   */
  stall(component: Component, seat: Seat, costless: boolean): boolean {
    const { cuts, firstReturn, firstNode, end } = component;
    const { options } = this;
    this.seat = seat;
    this.costless = costless;
    let staying = 0;
    for (let place = firstReturn; place < firstNode; place++) {
      options[place] = this.isBehind(place) ? 0 : LEAVES;
      if (options[place] === 0) staying++;
    }
    for (let before = 0; staying > 0 && staying !== before; ) {
      before = staying;
      this.search++;
      for (let cut = 0; cut < cuts.length; cut++) {
        if (options[firstReturn + cut] === LEAVES || this.stays(component, cuts[cut] ?? 0))
          continue;
        options[firstReturn + cut] = LEAVES;
        staying--;
      }
    }
    if (staying === 0) return false;
    for (let node = firstNode; node < end; node++) {
      if (this.searches[node] === this.search && options[node] !== LEAVES) this.adopt(node);
    }
    return true;
  }

  private isBehind(place: number): boolean {
    return signOf(this.seat) * (this.plan.values[place] ?? 0) < -ROUNDING;
  }

  private stays(component: Component, place: number): boolean {
    if (place < component.firstReturn) return false;
    if (place >= component.firstNode && this.searches[place] !== this.search) {
      this.searches[place] = this.search;
      this.options[place] = this.isBehind(place) ? this.wayToStay(component, place) : LEAVES;
    }
    return this.options[place] !== LEAVES;
  }

  private wayToStay(component: Component, node: number): number {
    const { part, picks, values } = this.plan;
    const { kinds, firstLinks, links, slots } = part;
    const start = firstLinks[node] ?? 0;
    const last = firstLinks[node + 1] ?? 0;
    const slot = slots[node] ?? 0;
    if (kinds[node] === BOTH_PICK) return this.secretWayToStay(component, node);
    if (kinds[node] === CHANCE) {
      if (slot < last) return LEAVES;
      for (let link = start; link < last; link++)
        if (!this.stays(component, links[link] ?? 0)) return LEAVES;
      return 0;
    }
    const held = picks[slot] ?? 0;
    if (this.stays(component, links[start + held] ?? 0)) return held;
    if (kinds[node] !== (this.seat === 0 ? FIRST_PICKS : SECOND_PICKS)) return LEAVES;
    for (let link = start; link < last; link++) {
      const next = links[link] ?? 0;
      const cost = signOf(this.seat) * ((values[node] ?? 0) - (values[next] ?? 0));
      if ((!this.costless || cost <= NO_COST) && this.stays(component, next)) return link - start;
    }
    return LEAVES;
  }

  private secretWayToStay(component: Component, node: number): number {
    const { part, mixes } = this.plan;
    const rows = rowsAt(part, node);
    const columns = part.details[node] ?? 0;
    const isRows = this.seat === 0;
    const otherMix = (part.slots[node] ?? 0) + (isRows ? rows : 0);
    for (let option = 0; option < (isRows ? rows : columns); option++) {
      let stays = true;
      for (let other = 0; stays && other < (isRows ? columns : rows); other++) {
        const cell = isRows ? option * columns + other : other * columns + option;
        const next = part.links[(part.firstLinks[node] ?? 0) + cell] ?? 0;
        stays = mixes[otherMix + other] === 0 || this.stays(component, next);
      }
      if (stays) return option;
    }
    return LEAVES;
  }

  private adopt(node: number): void {
    const { part, picks, mixes } = this.plan;
    const slot = part.slots[node] ?? 0;
    const option = this.options[node] ?? 0;
    if (part.kinds[node] === BOTH_PICK) {
      const rows = rowsAt(part, node);
      const first = this.seat === 0 ? slot : slot + rows;
      mixes.fill(0, first, first + (this.seat === 0 ? rows : (part.details[node] ?? 0)))[
        first + option
      ] = 1;
    } else if (part.kinds[node] !== CHANCE) picks[slot] = option;
  }
}
