import { Document, isCollection, isMap, isPair, isScalar, visit } from 'yaml';
import type { Ruleset } from '../core/ruleset.ts';
import { readDocument } from './document.ts';
import { parseNewScenario, type Setup } from './scenario.ts';

/** Reads a scenario from YAML or JSON. `source` names the file in errors. */
export const readScenario = (
  text: string,
  rulesets: readonly Ruleset[],
  source = 'scenario',
): Setup => readDocument(text, source, (data) => parseNewScenario(data, rulesets));

/** The keys that lead to a node, from the top of its document. */
const keysTo = (ancestors: readonly unknown[]): string[] =>
  ancestors.filter(isPair).map(({ key }) => String(isScalar(key) ? key.value : key));

/** How deep the parts of a key are, that take a line each. For any other key that is 2. */
const LINE_DEPTHS = new Map([
  ['stats', 1],
  ['classes', 3],
]);

/**
 * Writes a scenario, a rulebook or an armory as a person would: in YAML, with one line for each
 * weapon, level and fighter, comparisons as bare text, and none of a pool's defaults.
 */
export function writeScenario(scenario: object): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, (_key, node, ancestors) => {
    if (!isCollection(node)) return undefined;
    const [top = '', ...within] = keysTo(ancestors);
    node.flow = ancestors.filter(isCollection).length >= (LINE_DEPTHS.get(top) ?? 2);
    if (!isMap(node)) return undefined;
    if (top === 'pools' && within.length === 1) {
      for (const key of ['start', 'refill']) if (node.get(key) === 'full') node.delete(key);
    }
    const isTest = ['if', 'not'].includes(within.at(-1) ?? '');
    return isTest && node.has('compare') ? document.createNode(node.get('compare')) : undefined;
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
