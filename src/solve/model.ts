import { at } from '../core/lists.ts';
import type { Game } from '../core/ruleset.ts';
import { BUDGETS, checkBudget } from './budgets.ts';
import { SEATS } from './duel.ts';
import { type Exploration, type Explorer, explore } from './explore/explore.ts';
import { BOTH_PICK, type Graph } from './explore/graph.ts';
import { type HpPair, reachableHp } from './explore/hp.ts';
import { NO_NODE } from './explore/states.ts';
import { type Unrolled, unroll } from './explore/unroll.ts';
import { cellOf, Grid, pairOf } from './sweep/grid.ts';
import { type Layout, layOut } from './sweep/layout.ts';
import { stagesOf } from './sweep/stages.ts';

/** A call to the rules costs about as much as sweeping this many links. */
const EXPLORING = 20;

/** Where a node is at some HP. */
export interface Spot {
  readonly part: number;
  readonly pair: number;
  readonly place: number;
  /** Where its value is kept, or -1 if it is no entry. */
  readonly cell: number;
}

/** A duel, explored and laid out, and so known to be within reach. */
export class DuelModel<G extends Game> {
  readonly duel: Exploration<G>;
  readonly explorer: Explorer<G>;
  readonly grid: Grid;
  /** Where the value of the first state is kept. */
  readonly rootCell: number;
  private readonly layout: Layout;
  private readonly hp: HpPair;
  private readonly unrolled: Unrolled | undefined;
  /** Whether a node stands for just one pair of HP values. */
  private readonly nodesKeepHp: boolean;

  constructor(duel: Exploration<G>) {
    const { effort = 1 } = duel;
    const explorer = explore(duel);
    const { states } = explorer;
    let { graph, root } = explorer;
    this.duel = duel;
    this.explorer = explorer;
    states.machine.load(duel.from);
    this.hp = states.hp;
    let stages = stagesOf(graph);
    if (stages === undefined) {
      this.unrolled = this.unroll(graph, root, effort);
      graph = this.unrolled.graph;
      root = this.unrolled.nodeAt(root, this.hp);
      stages = stagesOf(graph) ?? new Int32Array();
    }
    this.nodesKeepHp = !states.isFactored || this.unrolled !== undefined;
    this.layout = layOut(graph, stages, root);
    this.grid = new Grid(this.layout.parts, graph.hpChanges, this.hp, states.ranges);
    const isContested = graph.kinds.includes(BOTH_PICK);
    checkBudget(this.grid.cells, isContested ? BUDGETS.contestedValues : BUDGETS.values, 'states');
    checkBudget(this.grid.work, effort * BUDGETS.work, 'steps');
    this.rootCell =
      cellOf(at(this.grid.partGrids, at(this.layout.partOf, root)), 0) +
      at(this.layout.entryOf, root);
  }

  /** About how many links it takes to solve, with exploring counted in the same unit. */
  get work(): number {
    return this.grid.work + EXPLORING * this.explorer.steps;
  }

  /** At the HP where the machine stands. Undefined for the end, and for what play cannot reach. */
  spotOf(explored: number): Spot | undefined {
    if (explored === NO_NODE) return undefined;
    const { hp } = this.explorer.states;
    const node = this.unrolled?.nodeAt(explored, hp) ?? explored;
    const { partOf, placeOf, entryOf } = this.layout;
    const part = partOf[node] ?? -1;
    const partGrid = this.grid.partGrids[part];
    const pair = partGrid === undefined ? -1 : this.nodesKeepHp ? 0 : pairOf(partGrid, ...hp);
    if (partGrid === undefined || pair < 0) return undefined;
    const entry = at(entryOf, node);
    return {
      part,
      pair,
      place: at(placeOf, node),
      cell: entry < 0 ? -1 : cellOf(partGrid, pair) + entry,
    };
  }

  private unroll(graph: Graph, root: number, effort: number): Unrolled {
    const { most, count } = this.explorer.states.ranges;
    const [rows = 0, columns = 0] = SEATS.map(
      (seat) => reachableHp(seat, this.hp[seat], most[seat], graph.hpChanges).length,
    );
    checkBudget(
      (rows * columns * graph.links.length) / count,
      effort * BUDGETS.unrolledLinks,
      'steps',
    );
    return unroll(graph, root, this.hp, most);
  }
}
