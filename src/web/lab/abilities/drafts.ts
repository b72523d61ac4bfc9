import { parseRules } from '../../../content/tables/abilities.ts';
import type { RulesetId } from '../../../content/tables/armory.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { foldName } from '../../../core/names.ts';
import { Collection } from '../../armory/collection.ts';
import { saveAbilities } from '../../armory/saved-abilities.ts';

/** Edits that are not yet saved. They are stored, so that leaving loses nothing. */
const collectionOf = (ruleset: RulesetId): Collection<readonly Rule[]> =>
  new Collection<readonly Rule[]>(`ability-draft.${ruleset}`, {
    version: 1,
    parse: (data) => parseRules(ruleset, data),
  });

const collections = { blood: collectionOf('blood'), stamina: collectionOf('stamina') };

export const draftedRules = (ruleset: RulesetId, name: string): readonly Rule[] | undefined =>
  collections[ruleset].items.value.get(foldName(name));

export function draftRules(
  ruleset: RulesetId,
  name: string,
  rules: readonly Rule[] | undefined,
): void {
  if (rules) collections[ruleset].update(foldName(name), () => rules);
  else collections[ruleset].remove(foldName(name));
}

/** Saves abilities. Unsaved edits to them are first kept, as versions of their own. */
export function saveOverEdits(ruleset: RulesetId, abilities: Abilities, note: string): boolean {
  const edits = Object.keys(abilities).flatMap((name) => {
    const rules = draftedRules(ruleset, name);
    return rules ? [[name, rules] as const] : [];
  });
  saveAbilities(ruleset, Object.fromEntries(edits), 'Edited');
  const stored = saveAbilities(ruleset, abilities, note);
  for (const [name] of edits) draftRules(ruleset, name, undefined);
  return stored;
}
