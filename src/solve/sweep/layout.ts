/**
 * A graph in typed arrays, cut into parts. A part is the nodes of one stage and one range of HP,
 * and is solved at one pair of HP values at a time. Within a part, a node is known by its place:
 *
 *   exits        links that leave the part or change HP, whose values are known by then
 *   components   each after all that it leads to, and made of
 *     returns      one for each cut, if it has cycles: where links to that cut lead instead
 *     nodes        each after all that it leads to
 *
 * Every cycle passes through a cut, which is a new round if it can be. So given what the returns
 * are worth, one sweep through the places gives every value.
 */
import { at } from '../../core/lists.ts';
import {
  BOTH_PICK,
  CHANCE,
  END,
  type Graph,
  HP_CHANGE,
  SCRIPTED,
  type Script,
} from '../explore/graph.ts';
import type { HpChanges } from '../explore/hp.ts';
import { search } from './components.ts';

export interface Component {
  readonly firstReturn: number;
  readonly firstNode: number;
  readonly end: number;
  /** The places of its cuts. With none, it is a run of nodes that lie on no cycle. */
  readonly cuts: readonly number[];
  /** Whether both seats pick in secret somewhere in it. */
  readonly contested: boolean;
}

/** Exits that differ only in the entry at which they arrive. */
export interface Route {
  readonly hp: HpChanges;
  /** The part that it leads to; null for the end of the fight, with `payoff`. */
  readonly part: number | null;
  readonly payoff: number;
}

export interface Part {
  readonly stage: number;
  readonly range: number;
  readonly size: number;
  readonly components: readonly Component[];
  readonly kinds: Uint8Array;
  /** By place, with one more at the end. A roll's links within its component come first. */
  readonly firstLinks: Int32Array;
  readonly links: Int32Array;
  readonly weights: Float64Array;
  /** A roll's rounds; a secret pick's columns. */
  readonly details: Int32Array;
  /** Where a roll's links leave its component; where a node's pick, or its two mixes, are kept. */
  readonly slots: Int32Array;
  readonly picks: number;
  readonly mixes: number;
  /** The most options of any ask. */
  readonly widest: number;
  readonly scripts: readonly { readonly slot: number; readonly script: Script }[];
  readonly routes: readonly Route[];
  /** For each exit: its route, and its entry in the part that it leads to. */
  readonly exitRoutes: readonly number[];
  readonly exitEntries: readonly number[];
  /** The places whose values are kept for each pair: the cuts, in order, and where exits arrive. */
  readonly entries: readonly number[];
}

export interface Layout {
  /** Each after all that it leads to. */
  readonly parts: readonly Part[];
  /** For each node of the graph: its part, its place there, and its entry or -1. */
  readonly partOf: Int32Array;
  readonly placeOf: Int32Array;
  readonly entryOf: Int32Array;
}

const NO_CHANGE: HpChanges = { changes: [], rounds: 0 };

/** `root` is made an entry. */
export const layOut = (graph: Graph, stages: Int32Array, root: number): Layout =>
  new Arranger(graph, stages, root);

class Arranger implements Layout {
  readonly parts: Part[];
  readonly partOf: Int32Array;
  readonly placeOf: Int32Array;
  readonly entryOf: Int32Array;
  private readonly graph: Graph;
  private readonly componentOf: Int32Array;
  private readonly isCyclic: Uint8Array;
  private readonly isCut: Uint8Array;
  /** For each part, the nodes that are its entries. */
  private readonly entries: number[][];

  constructor(graph: Graph, stages: Int32Array, root: number) {
    const { size, kinds, details, links, weights, ranges } = graph;
    const isInner = (node: number): boolean => (kinds[node] ?? END) < HP_CHANGE;
    const rankOf = (node: number): number => (stages[node] ?? 0) * 2 ** 14 + (ranges[node] ?? 0);
    const ranks = new Set<number>();
    for (let node = 0; node < size; node++) if (isInner(node)) ranks.add(rankOf(node));
    const partRanks = [...ranks].sort((lower, higher) => lower - higher);
    this.graph = graph;
    this.partOf = stages.map((_, node) => (isInner(node) ? partRanks.indexOf(rankOf(node)) : -1));
    this.placeOf = new Int32Array(size);
    this.entryOf = new Int32Array(size).fill(-1);

    const isTaken = (node: number, link: number): boolean =>
      kinds[node] !== HP_CHANGE && weights[link] !== 0;
    const { components, closesCycle } = search(graph, isTaken);
    const isCyclic = new Uint8Array(size);
    for (let node = 0; node < size; node++)
      if (closesCycle[node]) isCyclic[components[node] ?? 0] = 1;
    const isNewRound = (node: number): boolean => kinds[node] === CHANCE && details[node] !== 0;
    const within = search(graph, (node, link) => {
      const target = links[link] ?? 0;
      return components[node] === components[target] && isTaken(node, link) && !isNewRound(target);
    });
    this.componentOf = components;
    this.isCyclic = isCyclic;
    this.isCut = within.closesCycle.map((closes, node) =>
      isNewRound(node) ? (isCyclic[components[node] ?? 0] ?? 0) : closes,
    );

    const members = partRanks.map((): number[] => []);
    for (const node of sortedBy(within.order, components))
      members[this.partOf[node] ?? -1]?.push(node);
    this.entries = members.map(() => []);
    for (const nodes of members) for (const node of nodes) if (this.isCut[node]) this.enter(node);
    this.enter(root);
    // A part's exits may arrive in the part itself, so entries are listed last.
    const parts = members.map((nodes) => this.arrange(nodes));
    this.parts = parts.map((part, index) => {
      const node = at(at(members, index), 0);
      const entries = at(this.entries, index).map((entry) => at(this.placeOf, entry));
      return { ...part, stage: at(stages, node), range: at(ranges, node), entries };
    });
  }

  private enter(node: number): number {
    if (this.entryOf[node] === -1) {
      this.entryOf[node] = at(this.entries, at(this.partOf, node)).push(node) - 1;
    }
    return at(this.entryOf, node);
  }

  private arrange(nodes: readonly number[]): Omit<Part, 'stage' | 'range' | 'entries'> {
    const { graph, placeOf, componentOf, isCut } = this;
    const { exits, linkCount } = this.exitsOf(nodes);
    const { components, returns, size } = this.place(nodes, exits.size);
    const [kinds, firstLinks] = [new Uint8Array(size), new Int32Array(size + 1)];
    const [details, slots] = [new Int32Array(size), new Int32Array(size)];
    const [links, weights] = [new Int32Array(linkCount), new Float64Array(linkCount)];
    const scripts: { slot: number; script: Script }[] = [];
    let [laid, picks, mixes, widest] = [0, 0, 0, 1];

    const layLinks = (node: number, inside: boolean, outside: boolean): void => {
      const first = graph.firstLinks[node] ?? 0;
      for (let link = first; link < first + (graph.linkCounts[node] ?? 0); link++) {
        const target = graph.links[link] ?? 0;
        const stays = componentOf[target] === componentOf[node];
        if (graph.weights[link] === 0 || !(stays ? inside : outside)) continue;
        const isExit = this.partOf[target] !== this.partOf[node];
        const moved = isExit
          ? exits.get(target)
          : stays && isCut[target]
            ? returns.get(target)
            : undefined;
        links[laid] = moved ?? placeOf[target] ?? 0;
        weights[laid++] = graph.weights[link] ?? 0;
      }
    };

    for (const node of nodes) {
      const place = placeOf[node] ?? 0;
      const kind = graph.kinds[node] ?? 0;
      const detail = graph.details[node] ?? 0;
      const count = graph.linkCounts[node] ?? 0;
      kinds[place] = kind;
      details[place] = detail;
      firstLinks[place] = laid;
      layLinks(node, true, kind !== CHANCE);
      if (kind === CHANCE) {
        slots[place] = laid;
        layLinks(node, false, true);
      } else if (kind === BOTH_PICK) {
        slots[place] = mixes;
        mixes += count / detail + detail;
        widest = Math.max(widest, count / detail, detail);
      } else {
        if (kind === SCRIPTED) scripts.push({ slot: picks, script: at(graph.scripts, detail) });
        slots[place] = picks++;
        widest = Math.max(widest, count);
      }
      firstLinks[place + 1] = laid;
    }
    const counts = { size, picks, mixes, widest };
    const arrays = { kinds, firstLinks, links, weights, details, slots };
    return { ...counts, ...arrays, components, scripts, ...this.routesOf([...exits.keys()]) };
  }

  /** The place of each node outside a part that its nodes lead to. */
  private exitsOf(nodes: readonly number[]): { exits: Map<number, number>; linkCount: number } {
    const { firstLinks, linkCounts, links, weights } = this.graph;
    const exits = new Map<number, number>();
    let linkCount = 0;
    for (const node of nodes) {
      const first = firstLinks[node] ?? 0;
      for (let link = first; link < first + (linkCounts[node] ?? 0); link++) {
        const target = links[link] ?? 0;
        if (weights[link] === 0) continue;
        linkCount++;
        if (this.partOf[target] !== this.partOf[node] && !exits.has(target))
          exits.set(target, exits.size);
      }
    }
    return { exits, linkCount };
  }

  /** Gives places, from `first` on, to nodes that are in order, and to the returns of their cuts. */
  private place(
    nodes: readonly number[],
    first: number,
  ): { components: Component[]; returns: Map<number, number>; size: number } {
    const { componentOf, isCyclic, placeOf } = this;
    const cycleOf = (node: number): number =>
      isCyclic[componentOf[node] ?? 0] ? (componentOf[node] ?? 0) : -1;
    const components: Component[] = [];
    const returns = new Map<number, number>();
    let size = first;
    for (let start = 0, end = 0; start < nodes.length; start = end) {
      while (end < nodes.length && cycleOf(nodes[end] ?? 0) === cycleOf(nodes[start] ?? 0)) end++;
      const members = nodes.slice(start, end);
      const cuts = members.filter((node) => this.isCut[node]);
      const firstReturn = size;
      for (const cut of cuts) returns.set(cut, size++);
      for (const node of members) placeOf[node] = size++;
      components.push({
        firstReturn,
        firstNode: firstReturn + cuts.length,
        end: size,
        cuts: cuts.map((cut) => at(placeOf, cut)),
        contested: members.some((node) => this.graph.kinds[node] === BOTH_PICK),
      });
    }
    return { components, returns, size };
  }

  private routesOf(exits: readonly number[]): Pick<Part, 'routes' | 'exitRoutes' | 'exitEntries'> {
    const { kinds, details, links, firstLinks, hpChanges } = this.graph;
    const routes: Route[] = [];
    const numbers = new Map<number, number>();
    const exitRoutes: number[] = [];
    const exitEntries: number[] = [];
    for (const exit of exits) {
      const change = kinds[exit] === HP_CHANGE ? at(details, exit) : -1;
      const target = change < 0 ? exit : at(links, at(firstLinks, exit));
      const part = kinds[target] === END ? null : at(this.partOf, target);
      const payoff = part === null ? at(details, target) : 0;
      const key =
        (change + 1) * (this.entries.length + 3) + (part === null ? payoff + 1 : part + 3);
      const route =
        numbers.get(key) ?? routes.push({ hp: hpChanges[change] ?? NO_CHANGE, part, payoff }) - 1;
      numbers.set(key, route);
      exitRoutes.push(route);
      exitEntries.push(part === null ? 0 : this.enter(target));
    }
    return { routes, exitRoutes, exitEntries };
  }
}

/** A counting sort, which keeps the order of nodes with one key. */
function sortedBy(nodes: Int32Array, keys: Int32Array): Int32Array {
  const starts = new Int32Array(nodes.length + 1);
  for (const key of keys) starts[key + 1] = (starts[key + 1] ?? 0) + 1;
  for (let key = 1; key < starts.length; key++)
    starts[key] = (starts[key] ?? 0) + (starts[key - 1] ?? 0);
  const sorted = new Int32Array(nodes.length);
  for (const node of nodes) {
    const key = keys[node] ?? 0;
    sorted[starts[key] ?? 0] = node;
    starts[key] = (starts[key] ?? 0) + 1;
  }
  return sorted;
}
