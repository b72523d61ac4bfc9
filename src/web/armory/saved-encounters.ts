import * as z from 'zod';
import { parseScenario, rulesetOf } from '../../content/scenario.ts';
import { parseRulesetId, type RulesetId } from '../../content/tables/armory.ts';
import { foldName } from '../../core/names.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { withDiceAsStored } from '../../match/stored-dice.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Collection } from './collection.ts';

export interface Encounter {
  readonly name: string;
  readonly ruleset: RulesetId;
  /** As in a scenario file, so that a group is still one entry with a `count`. */
  readonly scenario: unknown;
}

const savedShape = z.object({ name: nameShape, scenario: z.unknown() });

/** Throws an InputError unless the scenario can be played. */
export function parseEncounter(data: unknown): Encounter {
  const { name, scenario } = parseShape(savedShape, data);
  const checked = (data: unknown): Encounter => ({
    name,
    ruleset: parseRulesetId(parseScenario(data, rulesets).ruleset.id),
    scenario: data,
  });
  try {
    return checked(scenario);
  } catch (error) {
    if (!(scenario instanceof Object)) throw error;
    // Version 1 took dice such as 3-7, which are refused today. They open as it read them.
    return checked(withDiceAsStored(rulesetOf(scenario, rulesets).schema, scenario));
  }
}

export const encounterCollection = new Collection('encounter', {
  version: 1,
  parse: parseEncounter,
});

export const encounterId = ({ ruleset, name }: Encounter): string => `${ruleset}.${foldName(name)}`;

export const savedEncounters = (ruleset: RulesetId): Encounter[] =>
  [...encounterCollection.items.value.values()]
    .filter((encounter) => encounter.ruleset === ruleset)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

/** False if the browser would not store it. */
export const saveEncounter = (encounter: Encounter): boolean =>
  encounterCollection.update(encounterId(encounter), () => encounter);

export function deleteEncounter(encounter: Encounter): void {
  encounterCollection.remove(encounterId(encounter));
}
