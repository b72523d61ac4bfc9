/** The abilities that the Lab can use: the library's, and the designer's own. */
import {
  conditionsAmong,
  mentionedBy,
  mergeAbilities,
  vocabularyOf,
  withLibrary,
} from '../../../content/tables/abilities.ts';
import type { RulesetId } from '../../../content/tables/armory.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { parseOptions, usualOptions } from '../../../core/described.ts';
import { InputError } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { matchName } from '../../../core/names.ts';
import { name as nameShape, parseShape } from '../../../core/shapes.ts';
import type { Place } from '../../../lab/abilities/menus.ts';
import { builtIn } from '../../../rulesets/index.ts';
import { savedAbility } from '../../armory/saved-abilities.ts';
import type { Workspace } from '../workspace.ts';

export const knownIn = ({ ruleset, terms }: Workspace): Abilities =>
  withLibrary(ruleset, terms.abilities);

/** The workspace with some abilities added or replaced. */
export const withAbilities = (workspace: Workspace, abilities: Abilities): Workspace => ({
  ...workspace,
  terms: { ...workspace.terms, abilities: mergeAbilities(workspace.terms.abilities, abilities) },
});

export function libraryRules(ruleset: RulesetId, name: string): readonly Rule[] | undefined {
  const { library } = vocabularyOf(ruleset);
  return library[matchName(name, Object.keys(library)) ?? ''];
}

export const ABILITY_ORIGINS = {
  library: 'Library',
  own: 'Yours',
  changed: 'Library, changed by you',
} as const;

export function originOf(ruleset: RulesetId, name: string): keyof typeof ABILITY_ORIGINS {
  if (!savedAbility(ruleset, name)) return 'library';
  return libraryRules(ruleset, name) ? 'changed' : 'own';
}

/** Options that are not legal are refused where a worth is asked for; the builder goes on. */
function optionsOf({ ruleset, terms }: Workspace): unknown {
  try {
    return parseOptions(builtIn(ruleset), terms.options);
  } catch (error) {
    if (error instanceof InputError) return usualOptions(builtIn(ruleset));
    throw error;
  }
}

/** The place for one more rule after these. */
export function placeIn(workspace: Workspace, rules: readonly Rule[]): Place {
  const known = knownIn(workspace);
  return {
    vocabulary: vocabularyOf(workspace.ruleset),
    options: optionsOf(workspace),
    condition: at([...conditionsAmong(known), ...Object.keys(known)], 0),
    rules,
    index: rules.length,
  };
}

/** The weapons, other abilities and settings that would be left with an unknown name. */
export function usersOf(workspace: Workspace, name: string): string[] {
  const { entries, rules } = workspace;
  const namesIt = (names: readonly string[] = []): boolean => matchName(name, names) !== undefined;
  return [
    ...entries.flatMap((weapon) => (namesIt(weapon.table.abilities) ? weapon.name : [])),
    ...Object.entries(knownIn(workspace)).flatMap(([other, its]) =>
      other !== name && namesIt(mentionedBy(its)) ? other : [],
    ),
    ...(namesIt(rules.houseRules) ? ['the house rules'] : []),
    ...(namesIt(rules.abilities) ? ['the baseline fighter'] : []),
  ];
}

/** Throws an InputError unless `given` can be the name of one more ability. */
export function checkAbilityName(taken: readonly string[], given: string): string {
  const name = parseShape(nameShape, given);
  const twin = matchName(name, taken);
  if (twin === undefined) return name;
  throw new InputError(`There is already an ability named ${twin}. Choose another name.`);
}
