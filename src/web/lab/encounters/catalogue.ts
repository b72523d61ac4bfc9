import { parseScenario } from '../../../content/scenario.ts';
import { InputError, unlessRefused } from '../../../core/errors.ts';
import { foldName } from '../../../core/names.ts';
import { type Group, groupsOf } from '../../../lab/workbench/encounters/groups.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { readyFights } from '../../home/ready-fights.ts';
import { playedUnder } from '../../home/rulebooks.ts';
import type { Book } from '../../rulebook/books.ts';
import { type Encounter, parseEncounter, savedEncounters } from '../../rulebook/encounters.ts';

/** None in a fight that cannot be played. The job that is given it then says why. */
export function groupsIn(scenario: unknown): Group[] {
  const setup = unlessRefused(() => parseScenario(scenario, rulesets));
  return setup instanceof InputError ? [] : groupsOf(setup.scenario.fighters);
}

/** The Table's ready fights, less its duels, which the Lab has screens of its own for. */
const ready = readyFights
  .map(({ title, scenario, rulebook }) => ({
    name: title,
    scenario: rulebook ? playedUnder(rulebook, scenario) : scenario,
  }))
  .filter(({ scenario }) => groupsIn(scenario).length > 2)
  .map(parseEncounter);

/** Those that were saved, and then the ready ones that they do not replace. */
export function encountersOf(book: Book): Encounter[] {
  const saved = savedEncounters(book);
  const taken = new Set(saved.map(({ name }) => foldName(name)));
  return [
    ...saved,
    ...ready.filter((each) => each.ruleset === book.ruleset && !taken.has(foldName(each.name))),
  ];
}

export const encounterNamed = (book: Book, name: string): Encounter | undefined =>
  encountersOf(book).find((encounter) => foldName(encounter.name) === foldName(name));
