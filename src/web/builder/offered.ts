/** The weapons and abilities on offer to a fighter: the built-in ones, the open rulebook's and the fight's own. */
import type { Kind } from '../../content/references.ts';
import { scenarioOf } from '../../content/rulebook.ts';
import { mergeAbilities, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { tablesIn, type Values, valueIn, type Weapon } from '../../core/described.ts';
import { matchName } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Armory } from '../../core/scenario.ts';
import { openBook } from '../rulebook/books.ts';
import { contentsAtTable, weaponsFitting } from '../rulebook/contents.ts';

/** By name. The fight's own replace any others of the same name. */
export function abilitiesFor(ruleset: string, own: Abilities | undefined): Abilities {
  const all = withLibrary(
    ruleset,
    mergeAbilities(contentsAtTable(openBook(ruleset)).abilities, own),
  );
  return Object.fromEntries(Object.entries(all).sort(([a], [b]) => a.localeCompare(b)));
}

/** The fight's own replace any others of the same name. */
export function armoryFor(ruleset: Ruleset, own: Armory, options: object): Map<string, Weapon> {
  const armory = new Map<string, Weapon>();
  for (const some of [
    ruleset.schema.starterWeapons,
    weaponsFitting(openBook(ruleset.id), options),
    own,
  ]) {
    for (const [name, table] of Object.entries(tablesIn(some))) {
      armory.set(matchName(name, [...armory.keys()]) ?? name, table);
    }
  }
  return armory;
}

/** What the rulebook must add to a fight, once that has a `newcomer` which names weapons or abilities. */
export function broughtBy(
  ruleset: string,
  newcomer: object,
  fight: { readonly options?: object } & { readonly [Key in Kind]?: Values | undefined },
): { weapons: Armory<Weapon>; abilities: Abilities } {
  const book = openBook(ruleset);
  const { abilities } = contentsAtTable(book);
  const weapons = weaponsFitting(book, fight.options);
  const whole = scenarioOf(
    { ruleset, options: { ...fight.options }, weapons, abilities },
    { weapons: fight.weapons, abilities: fight.abilities, fighters: [newcomer] },
  );
  const added = <Value>(kind: Kind, all: Armory<Value>): Armory<Value> =>
    Object.fromEntries(
      Object.entries(all).filter(
        ([name]) => valueIn(whole[kind], name) && !valueIn(fight[kind], name),
      ),
    );
  return { weapons: added('weapons', weapons), abilities: added('abilities', abilities) };
}
