import { BOTH_PICK, CHANCE } from '../explore/graph.ts';
import type { Part } from './layout.ts';

/** How both seats play one part at one pair of HP values, and what each place is then worth. */
export class Plan {
  readonly part: Part;
  /** 1 is a sure win for seat 0, -1 a sure loss and 0 a draw. */
  readonly values: Float64Array;
  readonly picks: Int32Array;
  /** For each secret pick, the chance of each row and then of each column. */
  readonly mixes: Float64Array;
  /** For each roll: the chance that it leaves its component, and the part of its value from that. */
  readonly leaving: Float64Array;
  readonly beyond: Float64Array;

  constructor(part: Part) {
    const { size, kinds, firstLinks, weights, slots, details } = part;
    this.part = part;
    this.values = new Float64Array(size);
    this.picks = new Int32Array(part.picks);
    this.mixes = new Float64Array(part.mixes);
    this.leaving = new Float64Array(size);
    this.beyond = new Float64Array(size);
    for (const { firstNode, end } of part.components) {
      for (let node = firstNode; node < end; node++) {
        const slot = slots[node] ?? 0;
        const last = firstLinks[node + 1] ?? 0;
        if (kinds[node] === BOTH_PICK) {
          this.mixes[slot] = 1;
          this.mixes[slot + (last - (firstLinks[node] ?? 0)) / (details[node] ?? 1)] = 1;
        } else if (kinds[node] === CHANCE) {
          let leaving = 0;
          for (let link = slot; link < last; link++) leaving += weights[link] ?? 0;
          this.leaving[node] = leaving;
        }
      }
    }
  }
}

/** The rows of a secret pick. Its columns are its detail. */
export const rowsAt = ({ firstLinks, details }: Part, node: number): number =>
  (((firstLinks[node + 1] ?? 0) - (firstLinks[node] ?? 0)) / (details[node] ?? 1)) | 0;

/** The chances above 0 among a plan's mixes, and where each belongs. */
interface SparseMixes {
  readonly slots: Uint32Array;
  readonly chances: Float64Array;
}

/** The plans of one part at every pair of HP values, in little memory. */
export class PlanStore {
  private readonly width: number;
  private readonly picks: Uint8Array | Uint32Array;
  private readonly mixes: SparseMixes[] = [];

  constructor(part: Part, pairs: number) {
    this.width = part.picks;
    this.picks = new (part.widest > 256 ? Uint32Array : Uint8Array)(pairs * part.picks);
  }

  /** Gives the bytes that the plan takes here. */
  save(pair: number, { picks, mixes }: Plan): number {
    this.picks.set(picks, pair * this.width);
    const bytes = this.width * this.picks.BYTES_PER_ELEMENT;
    if (mixes.length === 0) return bytes;
    const used: number[] = [];
    for (let slot = 0; slot < mixes.length; slot++) if (mixes[slot] !== 0) used.push(slot);
    const chances = new Float64Array(used.length);
    for (let index = 0; index < used.length; index++) chances[index] = mixes[used[index] ?? 0] ?? 0;
    const slots = new Uint32Array(used);
    this.mixes[pair] = { slots, chances };
    return bytes + slots.byteLength + chances.byteLength;
  }

  load(pair: number, plan: Plan): void {
    const { picks, width } = this;
    for (let slot = 0; slot < width; slot++) plan.picks[slot] = picks[pair * width + slot] ?? 0;
    const kept = this.mixes[pair];
    if (kept === undefined) return;
    const { slots, chances } = kept;
    plan.mixes.fill(0);
    for (let index = 0; index < slots.length; index++)
      plan.mixes[slots[index] ?? 0] = chances[index] ?? 0;
  }

  pick(pair: number, slot: number): number {
    return this.picks[pair * this.width + slot] ?? 0;
  }

  mix(pair: number, first: number, options: number): number[] {
    const mix = new Array<number>(options).fill(0);
    const { slots = [], chances = [] } = this.mixes[pair] ?? {};
    let [low, high] = [0, slots.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((slots[middle] ?? 0) < first) low = middle + 1;
      else high = middle;
    }
    for (; (slots[low] ?? Infinity) < first + options; low++)
      mix[(slots[low] ?? 0) - first] = chances[low] ?? 0;
    return mix;
  }
}
