import { parseScenario } from '../../../content/scenario.ts';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { foldName } from '../../../core/names.ts';
import { type Group, groupsOf } from '../../../lab/workbench/encounters/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { type Encounter, parseEncounter, savedEncounters } from '../../armory/saved-encounters.ts';
import { readyFights } from '../../home/ready-fights.ts';

export const groupsIn = (scenario: unknown): Group[] =>
  groupsOf(parseScenario(scenario, rulesets).scenario.fighters);

/** The Table's ready fights, less its duels, which the Lab has screens of its own for. */
const ready = readyFights
  .filter(({ scenario }) => groupsIn(scenario).length > 2)
  .map(({ title, scenario }) => parseEncounter({ name: title, scenario }));

/** Those that were saved, and then the ready ones that they do not replace. */
export function encountersOf(ruleset: RulesetId): Encounter[] {
  const saved = savedEncounters(ruleset);
  const taken = new Set(saved.map(({ name }) => foldName(name)));
  return [
    ...saved,
    ...ready.filter((each) => each.ruleset === ruleset && !taken.has(foldName(each.name))),
  ];
}

export const encounterNamed = (ruleset: RulesetId, name: string): Encounter | undefined =>
  encountersOf(ruleset).find((encounter) => foldName(encounter.name) === foldName(name));
