import { at } from '../../core/lists.ts';
import { type Graph, HP_CHANGE } from '../explore/graph.ts';
import { heals } from '../explore/hp.ts';
import { search } from './components.ts';

/** The stage of the nodes that come before any change of HP, such as the roll for initiative. */
export const OPENING = 2 ** 15;

/**
 * Numbers each node by how many more healings can follow it. Within a stage HP only falls, so its
 * pairs can be solved from the lowest up. Undefined if healing can go on for ever.
 */
export function stagesOf(graph: Graph): Int32Array | undefined {
  const stages = graph.hpChanges.some(heals) ? countHealings(graph) : new Int32Array(graph.size);
  if (stages === undefined) return undefined;
  const { kinds, firstLinks, linkCounts, links } = graph;
  const later = new Uint8Array(graph.size);
  const pending: number[] = [];
  for (let node = 0; node < graph.size; node++) if (kinds[node] === HP_CHANGE) pending.push(node);
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const first = firstLinks[node] ?? 0;
    for (let link = first; link < first + (linkCounts[node] ?? 0); link++) {
      const target = links[link] ?? 0;
      if (later[target] === 0) pending.push(target);
      later[target] = 1;
    }
  }
  for (let node = 0; node < graph.size; node++) if (later[node] === 0) stages[node] = OPENING;
  return stages;
}

function countHealings(graph: Graph): Int32Array | undefined {
  const { order, components } = search(graph, () => true);
  const healings = new Int32Array(graph.size);
  for (const node of order.sort((one, other) => at(components, one) - at(components, other))) {
    const own = at(components, node);
    const isHealing =
      graph.kinds[node] === HP_CHANGE && heals(at(graph.hpChanges, at(graph.details, node)));
    for (const target of graph.targetsOf(node)) {
      const next = at(components, target);
      if (isHealing && next === own) return undefined;
      healings[own] = Math.max(at(healings, own), at(healings, next) + Number(isHealing));
    }
  }
  return components.map((component) => at(healings, component));
}
