import { MatrixGame } from '../matrix-game.ts';
import type { Graph, Seat } from './graph.ts';

/** Play on one rung: the mixes at every choice, and what every node is worth. */
export interface Plan {
  readonly mixes: Float64Array;
  readonly values: Float64Array;
}

export const newPlan = (graph: Graph): Plan => ({
  mixes: graph.evenMixes.slice(),
  values: new Float64Array(graph.size),
});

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
  private readonly game: MatrixGame;
  private readonly worth: Float64Array;

  constructor(graph: Graph) {
    const most = (counts: Int32Array): number => counts.reduce((a, b) => Math.max(a, b), 1);
    const [rows, columns] = [most(graph.rows), most(graph.columns)];
    this.graph = graph;
    this.game = new MatrixGame(rows, columns);
    this.worth = new Float64Array(Math.max(rows, columns));
  }

  /** The plan's wounds must be priced. `rounds` is what the round after each lull is worth. */
  sweep(plan: Plan, rounds: Float64Array, manner: Manner): void {
    const { size, rows, columns, firstLink, firstChance, links, lulls } = this.graph;
    const { mixes, values } = plan;
    const [firstIsFree, secondIsFree] = manner.free;
    for (let lull = 0; lull < lulls.length; lull++) {
      values[lulls[lull] ?? 0] = (1 - manner.impatience) * (rounds[lull] ?? 0);
    }
    for (let node = 0; node < size; node++) {
      const height = rows[node] ?? 0;
      const width = columns[node] ?? 0;
      if (height === 0) continue;
      if (width === 0) {
        const link = firstLink[node] ?? 0;
        const chance = firstChance[node] ?? 0;
        let mean = 0;
        for (let way = 0; way < height; way++) {
          mean += (mixes[chance + way] ?? 0) * (values[links[link + way] ?? 0] ?? 0);
        }
        values[node] = mean;
      } else if (height > 1 && firstIsFree) {
        if (width > 1 && secondIsFree) this.contest(plan, node);
        else this.reply(plan, node, 0, manner);
      } else {
        this.reply(plan, node, 1, manner);
      }
    }
  }

  private contest({ mixes, values }: Plan, node: number): void {
    const { graph, game } = this;
    const { links } = graph;
    const { payoffs } = game;
    const rows = graph.rows[node] ?? 0;
    const columns = graph.columns[node] ?? 0;
    const link = graph.firstLink[node] ?? 0;
    const chance = graph.firstChance[node] ?? 0;
    for (let cell = 0; cell < rows * columns; cell++) {
      payoffs[cell] = values[links[link + cell] ?? 0] ?? 0;
    }
    values[node] = game.solve(rows, columns);
    for (let row = 0; row < rows; row++) mixes[chance + row] = game.rowMix[row] ?? 0;
    for (let column = 0; column < columns; column++) {
      mixes[chance + rows + column] = game.columnMix[column] ?? 0;
    }
  }

  /** One seat meets the other's mix as it stands. Of equal picks the first wins: an attack. */
  private reply({ mixes, values }: Plan, node: number, seat: Seat, manner: Manner): void {
    const { graph, worth } = this;
    const { links } = graph;
    const rows = graph.rows[node] ?? 0;
    const columns = graph.columns[node] ?? 0;
    const chance = graph.firstChance[node] ?? 0;
    const options = seat === 0 ? rows : columns;
    const step = seat === 0 ? columns : 1;
    const mix = seat === 0 ? chance : chance + rows;
    const sign = seat === 0 ? 1 : -1;
    for (let option = 0; option < options; option++) worth[option] = 0;
    for (let other = 0; other < rows + columns - options; other++) {
      const weight = sign * (mixes[(seat === 0 ? chance + rows : chance) + other] ?? 0);
      if (weight === 0) continue;
      let link = (graph.firstLink[node] ?? 0) + (seat === 0 ? other : other * columns);
      for (let option = 0; option < options; option++, link += step) {
        worth[option] = (worth[option] ?? 0) + weight * (values[links[link] ?? 0] ?? 0);
      }
    }
    let asItStands = 0;
    let best = 0;
    let most = -Infinity;
    for (let option = 0; option < options; option++) {
      const value = worth[option] ?? 0;
      asItStands += value * (mixes[mix + option] ?? 0);
      if (value > most + ROUNDING) {
        most = value;
        best = option;
      }
    }
    const changes = manner.free[seat] && (manner.impatience > 0 || most > asItStands + ROUNDING);
    values[node] = sign * (changes ? most : asItStands);
    if (!changes) return;
    for (let option = 0; option < options; option++) mixes[mix + option] = option === best ? 1 : 0;
  }
}
