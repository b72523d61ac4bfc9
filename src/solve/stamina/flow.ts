import { Chain } from '../chain.ts';
import type { Graph, Plan } from './graph.ts';

/** Follows fixed mixes forward through a round. */
export class Flow {
  /** For each node, the chance that waits there. */
  readonly chances: Float64Array;
  private readonly graph: Graph;
  private readonly chain: Chain;

  constructor(graph: Graph) {
    this.graph = graph;
    this.chances = new Float64Array(graph.size);
    this.chain = new Chain(graph.lulls.length);
  }

  add(node: number, chance: number): void {
    this.chances[node] = (this.chances[node] ?? 0) + chance;
  }

  take(node: number): number {
    const chance = this.chances[node] ?? 0;
    this.chances[node] = 0;
    return chance;
  }

  /** Moves every chance at the node `top` or below it on to the leaves. */
  run(mixes: Float64Array, top = this.graph.size - 1): void {
    const { rows, columns, firstLink, firstChance, links } = this.graph;
    const { chances } = this;
    for (let node = top; node >= 0; node--) {
      if (chances[node] === 0 || rows[node] === 0) continue;
      const reached = this.take(node);
      const height = rows[node] ?? 0;
      const width = columns[node] ?? 0;
      const link = firstLink[node] ?? 0;
      const mix = firstChance[node] ?? 0;
      const rowChances = width === 0 ? this.graph.chances : mixes;
      for (let row = 0; row < height; row++) {
        const share = reached * (rowChances[mix + row] ?? 0);
        if (share === 0) continue;
        if (width === 0) this.add(links[link + row] ?? 0, share);
        for (let column = 0; column < width; column++) {
          const chance = mixes[mix + height + column] ?? 0;
          if (chance > 0) this.add(links[link + row * width + column] ?? 0, share * chance);
        }
      }
    }
  }

  /** The chain from round to round of a rung, solved: its totals are what the rounds are worth. */
  followRounds({ mixes, values }: Plan, impatience: number): Chain {
    const { chain, graph } = this;
    const { size, width, rows } = chain;
    for (let from = 0; from < size; from++) {
      const round = graph.rounds[from] ?? 0;
      this.add(round, 1);
      this.run(mixes, round);
      let leaving = this.take(graph.deadEnd);
      let gain = 0;
      for (let to = 0; to < size; to++) {
        const chance = this.take(graph.lulls[to] ?? 0);
        rows[from * width + to] = (1 - impatience) * chance;
        leaving += impatience * chance;
      }
      for (const { leaves } of graph.wounds) {
        for (let index = 0; index < leaves.length; index++) {
          const leaf = leaves[index] ?? 0;
          const chance = this.take(leaf);
          leaving += chance;
          gain += chance * (values[leaf] ?? 0);
        }
      }
      rows[from * width + size] = leaving;
      rows[from * width + size + 1] = gain;
    }
    chain.solve(0);
    return chain;
  }
}
