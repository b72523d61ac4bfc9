import { at } from '../../core/lists.ts';
import { CHANCE, END, type Graph } from './graph.ts';

/** A roll takes in those that follow it if it then has no more links than this, or than it had. */
const FEW_LINKS = 8;

/**
 * Folds rolls that follow one another into one, such as an attacker's die and a defender's, and
 * drops the nodes that nothing leads to any more.
 */
export function foldRolls(graph: Graph, root: number): void {
  const { kinds, details, firstLinks, linkCounts, links, weights } = graph;
  const isRoll = (node: number): boolean => kinds[node] === CHANCE && details[node] === 0;
  const isFolded = new Uint8Array(graph.size);
  const fold = (node: number): void => {
    isFolded[node] = 1;
    const [first, count] = [at(firstLinks, node), at(linkCounts, node)];
    let rolls = 0;
    for (let link = first; link < first + count; link++) {
      const target = links[link] ?? 0;
      if (!isRoll(target)) continue;
      if (isFolded[target] === 0) fold(target);
      rolls++;
    }
    if (rolls === 0) return;
    const [targets, chances]: [number[], number[]] = [[], []];
    for (let link = first; link < first + count; link++) {
      const [target, weight] = [links[link] ?? 0, weights[link] ?? 0];
      const isInner = isRoll(target) && target !== node;
      const start = isInner ? at(firstLinks, target) : link;
      for (let inner = start; inner < start + (isInner ? at(linkCounts, target) : 1); inner++) {
        const place = targets.indexOf(links[inner] ?? 0);
        const chance = isInner ? weight * (weights[inner] ?? 0) : weight;
        if (place >= 0) chances[place] = (chances[place] ?? 0) + chance;
        else if (targets.push(links[inner] ?? 0) > Math.max(count, FEW_LINKS)) return;
        else chances.push(chance);
      }
    }
    graph.define(node, CHANCE, 0, targets, chances);
  };

  const isReached = new Uint8Array(graph.size);
  const pending = [root];
  isReached[root] = 1;
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (isRoll(node) && isFolded[node] === 0) fold(node);
    const first = at(firstLinks, node);
    for (let link = first; link < first + at(linkCounts, node); link++) {
      const target = links[link] ?? 0;
      if (isReached[target] === 0) pending.push(target);
      isReached[target] = 1;
    }
  }
  for (let node = 0; node < graph.size; node++)
    if (isReached[node] === 0) graph.define(node, END, 0, []);
}
