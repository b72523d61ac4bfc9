import { Document, isCollection, visit } from 'yaml';
import type { Ruleset } from '../core/ruleset.ts';
import { readDocument } from './document.ts';
import { parseNewScenario, type Setup } from './scenario.ts';

/** Reads a scenario from YAML or JSON. `source` names the file in errors. */
export const readScenario = (
  text: string,
  rulesets: readonly Ruleset[],
  source = 'scenario',
): Setup => readDocument(text, source, (data) => parseNewScenario(data, rulesets));

/** Writes a scenario, or an armory, as YAML with one line for each weapon and fighter. */
export function writeScenario(scenario: object): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, (_key, node, ancestors) => {
    if (isCollection(node)) node.flow = ancestors.filter(isCollection).length >= 2;
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
