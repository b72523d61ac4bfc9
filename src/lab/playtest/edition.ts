/** A record holds a copy of its rules and no rulebook's name, so the two are compared. */
import { newerThan } from '../../content/newer-rules.ts';
import { definitionsIn } from '../../content/references.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { valueIn } from '../../core/described.ts';
import { mean } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import type { Scenario } from '../../core/scenario.ts';

const NO_RENAMES = { weapons: new Map(), abilities: new Map(), attributes: new Map() };

/** What the rulebook has that a fight did not, of the rules that it used, a sentence each. */
export const changesSince = (rulebook: Rulebook, scenario: Scenario): readonly string[] =>
  newerThan(
    { ...rulebook, renames: NO_RENAMES },
    { ...scenario, options: Object(scenario.options) },
    { rules: true },
  ).changes;

/** A record that names no ruleset is not, so that it is refused when it is read. */
export function isOfAnotherRuleset({ ruleset }: Rulebook, record: unknown): boolean {
  const named = valueIn(valueIn(record, 'scenario'), 'ruleset');
  return typeof named === 'string' && !matchName(named, [ruleset]);
}

const attributesOf = (holder: object): string[] =>
  definitionsIn(holder, 'attributes').map(([name]) => name);

/** The share of a fight's stats, pools and classes that the rulebook has. Null if it has none. */
function likeness(rulebook: Rulebook, scenario: Scenario): number | null {
  const [known, used] = [attributesOf(rulebook), attributesOf(scenario)];
  return used.length === 0 ? null : mean(used.map((name) => (matchName(name, known) ? 1 : 0)));
}

/** A fight that is less alike than this is of no version of the rulebook. */
const LEAST_LIKENESS = 0.5;

/** Whether a fight that was handed in is plainly not of this game. */
export const isOfAnotherGame = (rulebook: Rulebook, scenario: Scenario): boolean =>
  (likeness(rulebook, scenario) ?? 1) < LEAST_LIKENESS;

/** Whether a fight of the rulebook's ruleset, found among others, is plainly of this game. */
export function isPlayedUnder(rulebook: Rulebook, scenario: Scenario): boolean {
  const alike = likeness(rulebook, scenario);
  return alike === null ? changesSince(rulebook, scenario).length === 0 : alike >= LEAST_LIKENESS;
}
