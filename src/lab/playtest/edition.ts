/** A record holds a copy of its rules and no rulebook's name, so the two are compared. */
import { newerThan } from '../../content/newer-rules.ts';
import { definitionsIn, type NameKind } from '../../content/references.ts';
import type { Rulebook } from '../../content/rulebook.ts';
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

const namesDefined = (holder: object, kind: NameKind): string[] =>
  definitionsIn(holder, kind).map(([name]) => name);

/** Whether both define something of this kind under one name. */
export function haveInCommon(rulebook: Rulebook, scenario: Scenario, kind: NameKind): boolean {
  const known = namesDefined(rulebook, kind);
  return namesDefined(scenario, kind).some((name) => matchName(name, known));
}

/** A fight with stats, pools or classes, none of which the rulebook has, is of no version of it. */
export const isOfAnotherGame = (rulebook: Rulebook, scenario: Scenario): boolean =>
  namesDefined(scenario, 'attributes').length > 0 &&
  !haveInCommon(rulebook, scenario, 'attributes');
