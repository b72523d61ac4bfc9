import type { Graph } from '../explore/graph.ts';

export interface Search {
  /** Every node, after all that it leads to but for those marked in `closesCycle`. */
  readonly order: Int32Array;
  /** Each node's strongly connected component, numbered after all that it leads to. */
  readonly components: Int32Array;
  /** 1 for each of some nodes through which every cycle passes. */
  readonly closesCycle: Uint8Array;
}

const UNSEEN = 0;
const ON_PATH = 1;
const LEFT = 2;
const IN_COMPONENT = 3;

/**
 * Tarjan's depth-first search, along the links that `follows` allows. It keeps its own stack, since
 * a fight can be long.
 */
export function search(graph: Graph, follows: (node: number, link: number) => boolean): Search {
  const { size, firstLinks, linkCounts, links } = graph;
  const numbers = (): Int32Array => new Int32Array(size);
  const [order, components, visits, lowest] = [numbers(), numbers(), numbers(), numbers()];
  const nextLinks = Int32Array.from(firstLinks);
  const [stages, closesCycle] = [new Uint8Array(size), new Uint8Array(size)];
  const path: number[] = [];
  const waiting: number[] = [];
  let [visited, finished, found] = [0, 0, 0];

  function enter(node: number): void {
    stages[node] = ON_PATH;
    visits[node] = lowest[node] = visited++;
    path.push(node);
    waiting.push(node);
  }

  function leave(node: number): void {
    path.pop();
    stages[node] = LEFT;
    order[finished++] = node;
    if (lowest[node] !== visits[node]) return;
    for (let member = -1; member !== node; ) {
      member = waiting.pop() ?? node;
      stages[member] = IN_COMPONENT;
      components[member] = found;
    }
    found++;
  }

  for (let root = 0; root < size; root++) {
    if (stages[root] === UNSEEN) enter(root);
    while (path.length > 0) {
      const node = path[path.length - 1] ?? 0;
      const end = (firstLinks[node] ?? 0) + (linkCounts[node] ?? 0);
      let link = nextLinks[node] ?? 0;
      for (; link < end; link++) {
        const target = links[link] ?? 0;
        const stage = stages[target];
        if (stage === IN_COMPONENT || !follows(node, link)) continue;
        if (stage === UNSEEN) break;
        if (stage === ON_PATH) closesCycle[target] = 1;
        lowest[node] = Math.min(lowest[node] ?? 0, lowest[target] ?? 0);
      }
      nextLinks[node] = link;
      if (link < end) enter(links[link] ?? 0);
      else leave(node);
    }
  }
  return { order, components, closesCycle };
}
