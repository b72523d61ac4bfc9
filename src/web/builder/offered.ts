/** What is on offer to a fighter: the built-in things, the open rulebook's and the fight's own. */
import {
  type AttributeKeys,
  type Attributes,
  attributeKeysOf,
  attributesIn,
  parseAttributes,
} from '../../content/attributes.ts';
import { type Kind, namesIn } from '../../content/references.ts';
import { scenarioOf } from '../../content/rulebook.ts';
import { mergeAbilities, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { isKeyed, tablesIn, type Values, valueIn, type Weapon } from '../../core/described.ts';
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

/** The stats, pools and classes that only the open rulebook has. */
function lackedBy(ruleset: string, fight: object): Attributes {
  const own = Object.keys(parseAttributes(ruleset, fight));
  const all = Object.entries(attributesIn(contentsAtTable(openBook(ruleset))));
  return Object.fromEntries(all.filter(([name]) => !matchName(name, own)));
}

/** A fight's own stats, pools, classes and baseline, and those of the first three that it lacks. */
export function characterKeysFor(ruleset: string, fight: object): CharacterKeys {
  const baseline = valueIn(fight, 'baseline');
  return {
    ...attributeKeysOf({ ...parseAttributes(ruleset, fight), ...lackedBy(ruleset, fight) }),
    ...(isKeyed(baseline) && { baseline }),
  };
}

/** A scenario's keys, as they are written. */
type Fight = { readonly options?: object } & { readonly [Key in Kind]?: Values | undefined };

/**
 * The stats, pools and classes that the rulebook must add to a fight, once that has a `newcomer`.
 * They lean on each other, so one who names any brings all that the fight lacks.
 */
export function keysBroughtBy(ruleset: string, newcomer: object, fight: Fight): AttributeKeys {
  const lacked = lackedBy(ruleset, fight);
  const named = namesIn([newcomer, definitionsBroughtBy(ruleset, newcomer, fight)], 'attributes');
  return named.some((name) => matchName(name, Object.keys(lacked))) ? attributeKeysOf(lacked) : {};
}

interface Definitions {
  readonly weapons: Armory<Weapon>;
  readonly abilities: Abilities;
}

/** The weapons and abilities that it must add too: the newcomer's, and those of any class that comes. */
export const broughtBy = (ruleset: string, newcomer: object, fight: Fight): Definitions =>
  definitionsBroughtBy(ruleset, [newcomer, keysBroughtBy(ruleset, newcomer, fight)], fight);

function definitionsBroughtBy(ruleset: string, newcomer: object, fight: Fight): Definitions {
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
