import { at } from '../../core/lists.ts';
import { BUDGETS, checkBudget } from '../budgets.ts';
import { CHANCE, END, Graph, HP_CHANGE, SCRIPTED } from './graph.ts';
import { type HpPair, HpWalk } from './hp.ts';
import { NO_NODE } from './states.ts';

export interface Unrolled {
  readonly graph: Graph;
  nodeAt(node: number, hp: HpPair): number;
}

/**
 * A graph with a node for each node of another at each pair of HP values that it can have. Where
 * healing never runs out, pairs lead back to one another, and must be solved together.
 */
export function unroll(rolled: Graph, root: number, from: HpPair, most: HpPair): Unrolled {
  const graph = new Graph();
  const walk = new HpWalk(most);
  /** For each pair, one more than the new number of each node. */
  const pairs = new Map<number, Int32Array>();
  const pairOf = (first: number, second: number): number => first * (most[1] + 1) + second;
  const pending: { node: number; copy: number; first: number; second: number }[] = [];
  const ends = [-1, 0, 1].map((payoff) => graph.define(graph.reserve(0), END, payoff, []));
  const newRounds = new Map<number, number>();

  function copyOf(node: number, first: number, second: number): number {
    const copies = pairs.get(pairOf(first, second)) ?? new Int32Array(rolled.size);
    pairs.set(pairOf(first, second), copies);
    if (copies[node] === 0) copies[node] = 1 + makeCopy(node, first, second);
    return at(copies, node) - 1;
  }

  function makeCopy(node: number, first: number, second: number): number {
    if (rolled.kinds[node] !== HP_CHANGE) {
      const copy = graph.reserve(0);
      pending.push({ node, copy, first, second });
      return copy;
    }
    const fall = walk.follow(at(rolled.hpChanges, at(rolled.details, node)), first, second);
    const { rounds } = walk;
    const next = at(rolled.links, at(rolled.firstLinks, node));
    const target = fall === 0 ? copyOf(next, walk.first, walk.second) : at(ends, fall + 1);
    return afterRounds(rounds, target);
  }

  function afterRounds(rounds: number, target: number): number {
    if (rounds !== 1) return rounds === 0 ? target : graph.addRounds(rounds, target);
    const node = newRounds.get(target) ?? graph.addRounds(1, target);
    newRounds.set(target, node);
    return node;
  }

  copyOf(root, ...from);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, copy, first, second } = next;
    const [kind, detail] = [at(rolled.kinds, node), at(rolled.details, node)];
    const targets = rolled.targetsOf(node);
    if (kind === SCRIPTED) {
      const taken = at(targets, at(rolled.scripts, detail)(first, second));
      graph.define(copy, CHANCE, 0, [copyOf(taken, first, second)]);
    } else {
      const start = at(rolled.firstLinks, node);
      const weights = rolled.weights.slice(start, start + targets.length);
      graph.define(
        copy,
        kind,
        detail,
        targets.map((target) => copyOf(target, first, second)),
        weights,
      );
    }
    checkBudget(graph.links.length, BUDGETS.unrolledLinks, 'steps');
  }
  return { graph, nodeAt: (node, hp) => (pairs.get(pairOf(...hp))?.[node] ?? NO_NODE + 1) - 1 };
}
