import * as z from 'zod';
import { parseRules } from '../../content/tables/abilities.ts';
import type { RulesetId } from '../../content/tables/armory.ts';
import { byRuleset } from '../../content/tables/armory.ts';
import type { Abilities, Rule } from '../../core/ability.ts';
import { InputError, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { Collection } from './collection.ts';

export interface AbilityVersion {
  readonly rules: readonly Rule[];
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** How it came about, such as `Tuned` or `Imported`. */
  readonly note: string;
}

export interface SavedAbility {
  readonly name: string;
  /** Newest first, and never empty. */
  readonly versions: readonly AbilityVersion[];
}

const savedShape = z.object({
  name: nameShape,
  versions: z.array(z.object({ rules: z.unknown(), savedAt: z.number(), note: z.string() })).min(1),
});

const collectionOf = (ruleset: RulesetId): Collection<SavedAbility> =>
  new Collection(`ability.${ruleset}`, {
    version: 1,
    parse(data) {
      const { name, versions } = parseShape(savedShape, data);
      return {
        name,
        versions: versions.map((each) => ({ ...each, rules: parseRules(ruleset, each.rules) })),
      };
    },
  });

export const abilityCollections: Readonly<Record<RulesetId, Collection<SavedAbility>>> =
  byRuleset(collectionOf);

export const savedAbility = (ruleset: RulesetId, name: string): SavedAbility | undefined =>
  abilityCollections[ruleset].items.value.get(foldName(name));

/** The newest version of each saved ability, in order of name. */
export const savedAbilities = (ruleset: RulesetId): Abilities =>
  Object.fromEntries(
    [...abilityCollections[ruleset].items.value.values()]
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .map(({ name, versions }) => [name, at(versions, 0).rules]),
  );

/** Whether two abilities say the same, in whatever order their keys were written. */
export const sameRules = (ruleset: RulesetId, first: unknown, second: unknown): boolean =>
  JSON.stringify(parseRules(ruleset, first)) === JSON.stringify(parseRules(ruleset, second));

/**
 * Makes each its ability's newest version, and keeps those before it. False if the browser would
 * not store them all. Throws an InputError, and saves none, if one is not legal.
 */
export function saveAbilities(ruleset: RulesetId, abilities: Abilities, note: string): boolean {
  const collection = abilityCollections[ruleset];
  const checked = Object.entries(abilities).map(([name, rules]) => ({
    name: parseShape(nameShape, name),
    rules: within([name], () => parseRules(ruleset, rules)),
  }));
  const ids = [...collection.items.peek().keys(), ...checked.map(({ name }) => foldName(name))];
  if (new Set(ids).size > LIMITS.abilities) {
    throw new InputError(`An armory holds at most ${LIMITS.abilities} abilities. Delete some.`);
  }
  const savedAt = Date.now();
  return checked
    .map(({ name, rules }) =>
      collection.update(foldName(name), (before) =>
        before && sameRules(ruleset, rules, at(before.versions, 0).rules)
          ? before
          : {
              name: before?.name ?? name,
              versions: [{ rules, savedAt, note }, ...(before?.versions ?? [])],
            },
      ),
    )
    .every(Boolean);
}
