import { type Seat, signOf } from '../duel.ts';
import { Contest } from './contest.ts';
import type { Graph, Plan } from './graph.ts';

export interface Manner {
  /** For each seat, whether it may change its mixes. */
  readonly free: readonly [boolean, boolean];
  /**
   * The chance that the fight is called off as a draw at each lull. With a little, whoever is ahead
   * gets on with it where waiting would tie. With none, a pick must be beaten to be given up.
   */
  readonly impatience: number;
}

/** A gain below this is rounding, and no reason to change a pick. */
const ROUNDING = 4e-15;

/** Works back through a round, from what its leaves are worth to the best play at every node. */
export class Sweeper {
  private readonly graph: Graph;
  private readonly contest: Contest;
  /** The picks that a mix makes at all: where each one's links start, and its chance. */
  private readonly usedLinks: Int32Array;
  private readonly usedWeights: Float64Array;
  /** For each roll, the part of its value that is the same in every sweep of a rung. */
  private readonly fromWounds: Float64Array;

  constructor(graph: Graph) {
    const widest = (most: number, rows: number, node: number): number =>
      Math.max(most, rows, graph.columns[node] ?? 0);
    const most = graph.rows.reduce(widest, 1);
    this.graph = graph;
    this.contest = new Contest(graph, most);
    this.fromWounds = new Float64Array(graph.size);
    this.usedLinks = new Int32Array(most);
    this.usedWeights = new Float64Array(most);
  }

  /** Readies the sweeps of a rung, from a plan whose wounds are priced. */
  begin({ values }: Plan): void {
    const { size, rows, columns, firstLink, firstChance, links, chances } = this.graph;
    for (let node = 0; node < size; node++) {
      if (columns[node] !== 0) continue;
      const wounds = (rows[node] ?? 0) - 2;
      const link = firstLink[node] ?? 0;
      const chance = firstChance[node] ?? 0;
      let mean = 0;
      for (let way = 0; way < wounds; way++) {
        mean += (chances[chance + way] ?? 0) * (values[links[link + way] ?? 0] ?? 0);
      }
      this.fromWounds[node] = mean;
    }
  }

  /** `rounds` is what the round after each lull is worth. */
  sweep(plan: Plan, rounds: Float64Array, manner: Manner): void {
    const { size, rows, columns, firstLink, firstChance, links, chances, lulls } = this.graph;
    const { values } = plan;
    const { fromWounds } = this;
    const [firstIsFree, secondIsFree] = manner.free;
    for (let lull = 0; lull < lulls.length; lull++) {
      values[lulls[lull] ?? 0] = (1 - manner.impatience) * (rounds[lull] ?? 0);
    }
    for (let node = 0; node < size; node++) {
      const height = rows[node] ?? 0;
      const width = columns[node] ?? 0;
      if (height === 0) continue;
      if (width === 0) {
        const link = (firstLink[node] ?? 0) + height - 2;
        const chance = (firstChance[node] ?? 0) + height - 2;
        values[node] =
          (fromWounds[node] ?? 0) +
          (chances[chance] ?? 0) * (values[links[link] ?? 0] ?? 0) +
          (chances[chance + 1] ?? 0) * (values[links[link + 1] ?? 0] ?? 0);
      } else if (height > 1 && firstIsFree) {
        if (width > 1 && secondIsFree) this.contest.solve(plan, node);
        else this.reply(plan, node, 0, manner);
      } else {
        this.reply(plan, node, 1, manner);
      }
    }
  }

  /** One seat meets the other's mix as it stands. Of equal picks the first wins: an attack. */
  private reply({ mixes, values }: Plan, node: number, seat: Seat, manner: Manner): void {
    const { graph, usedLinks, usedWeights } = this;
    const isFree = manner.free[seat];
    const { links } = graph;
    const rows = graph.rows[node] ?? 0;
    const columns = graph.columns[node] ?? 0;
    const chance = graph.firstChance[node] ?? 0;
    const options = seat === 0 ? rows : columns;
    const step = seat === 0 ? columns : 1;
    const mix = seat === 0 ? chance : chance + rows;
    const sign = signOf(seat);
    const otherMix = seat === 0 ? chance + rows : chance;
    const otherStep = seat === 0 ? 1 : columns;
    let used = 0;
    for (let other = 0; other < rows + columns - options; other++) {
      const weight = mixes[otherMix + other] ?? 0;
      if (weight === 0) continue;
      usedWeights[used] = sign * weight;
      usedLinks[used++] = (graph.firstLink[node] ?? 0) + other * otherStep;
    }
    let asItStands = 0;
    let best = 0;
    let most = -Infinity;
    for (let option = 0; option < options; option++) {
      const share = mixes[mix + option] ?? 0;
      if (share === 0 && !isFree) continue;
      let value = 0;
      for (let index = 0; index < used; index++) {
        const next = links[(usedLinks[index] ?? 0) + option * step] ?? 0;
        value += (usedWeights[index] ?? 0) * (values[next] ?? 0);
      }
      asItStands += value * share;
      if (value > most + ROUNDING) {
        most = value;
        best = option;
      }
    }
    const changes = isFree && (manner.impatience > 0 || most > asItStands + ROUNDING);
    values[node] = sign * (changes ? most : asItStands);
    if (!changes) return;
    for (let option = 0; option < options; option++) mixes[mix + option] = option === best ? 1 : 0;
  }
}
