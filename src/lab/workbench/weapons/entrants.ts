import type { CharacterKeys } from '../../../core/character.ts';
import { descriptionOf, goesWithOthers, usualOptions } from '../../../core/described.ts';
import { InputError } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { groupOf, matchName, nearestName, resolveName } from '../../../core/names.ts';
import type { Ruleset } from '../../../core/ruleset.ts';
import { type Armory, carry } from '../../../core/scenario.ts';
import { type Career, classIn, makeCareer, parseCareer, wieldedBy } from '../classes/careers.ts';
import type { Weapon } from '../jobs.ts';
import { facesOf } from './cells.ts';

/** A baseline fighter who wields these tables, and who may be of a class. */
export interface Duelist {
  readonly tables: readonly Weapon[];
  readonly career?: Career | undefined;
}

/** A loadout such as `Axe + Shield`, or a class at a level such as `Knight 2`. */
export interface Entrant extends Duelist {
  readonly name: string;
}

/** Pairs grow as the square of an armory, so past this only the starter weapons are paired. */
const MOST_WEAPONS_PAIRED = 8;

export function weaponNamed(
  name: string,
  weapons: Armory<Weapon>,
): { name: string; table: Weapon } {
  return at(carry([resolveName('weapon', name, Object.keys(weapons))], weapons), 0);
}

export const singlesOf = (weapons: Armory<Weapon>): Entrant[] =>
  Object.entries(weapons).map(([name, table]) => ({ name, tables: [table] }));

/** The known weapons that a text such as `Sword +1 + Shield` joins with pluses, if it is just that. */
export function loadoutIn(text: string, known: readonly string[]): string[] | undefined {
  const parts = text.split('+');
  // A weapon's own name may hold a plus, so the longest name comes first.
  for (let taken = parts.length; taken > 0; taken--) {
    const name = matchName(parts.slice(0, taken).join('+'), known);
    if (name === undefined) continue;
    const rest = taken === parts.length ? [] : loadoutIn(parts.slice(taken).join('+'), known);
    if (rest) return [name, ...rest];
  }
  return undefined;
}

/** The names in a loadout that is not known, with a bonus such as `+1` kept in its name. */
export const splitLoadout = (text: string): string[] =>
  text.split(/\+(?!\d)/).map((part) => part.trim());

/** The weapons on offer, and the rules under which they are wielded. An arena is one. */
export interface Offer {
  readonly ruleset: Ruleset;
  readonly sample: { readonly options: unknown };
  readonly weapons: Armory<Weapon>;
}

/** Why these cannot be wielded together, if they cannot. */
export function loadoutFault(
  { ruleset, sample }: Omit<Offer, 'weapons'>,
  tables: readonly Weapon[],
): string | undefined {
  const description = descriptionOf(ruleset);
  const { loadout } = description;
  if (tables.length < 2 || loadout?.kind === 'any') return undefined;
  if (tables.length > 2 || !tables.every((table) => goesWithOthers(description, table))) {
    return loadout?.help ?? 'A fighter has one weapon.';
  }
  if (new Set(tables.map((table) => facesOf(description, table))).size === 1) return undefined;
  // Whether different dice go together may hang on an option, so the ruleset is asked.
  const [first, second] = tables.map((table) => ({ ...table, abilities: undefined }));
  const options = { ...usualOptions(ruleset), ...Object(sample.options) };
  try {
    ruleset.schema.parseNewcomers(
      { weapons: { first, second }, fighters: [{ name: 'One', weapons: ['first', 'second'] }] },
      { options, weapons: {}, fighters: [] },
    );
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return at(error.problems, 0).message;
    throw error;
  }
}

/** The loadout that a name such as `Axe` or `Axe + Shield` means. */
export function loadoutNamed(given: string, offer: Offer): Entrant {
  const parts = loadoutIn(given, Object.keys(offer.weapons)) ?? splitLoadout(given);
  const carried = parts.map((part) => weaponNamed(part, offer.weapons));
  const tables = carried.map(({ table }) => table);
  const name = carried.map((weapon) => weapon.name).join(' + ');
  const fault = loadoutFault(offer, tables);
  if (fault) throw new InputError(`Nobody can wield ${name}. ${fault}`);
  return { name, tables };
}

/** An offer of classes too. They keep their weapons, even where the starters are not on offer. */
export interface ClassOffer extends Offer {
  readonly sample: Offer['sample'] & { readonly weapons: Armory<Weapon> };
  readonly characters: CharacterKeys;
}

export function classEntrant(career: Career, { characters, sample, weapons }: ClassOffer): Entrant {
  const wielded = wieldedBy(career.name, characters, at(Object.keys(weapons), 0));
  const tables = wielded.map((name) => weaponNamed(name, sample.weapons).table);
  return { name: makeCareer(career), tables, career };
}

/** Whether a text is meant for a class, even if it is misspelt. A weapon of that name comes first. */
export function meansClass(text: string, weapons: readonly string[], keys: CharacterKeys): boolean {
  if (loadoutIn(text, weapons)) return false;
  const classes = Object.keys(keys.classes ?? {});
  const nearest = nearestName(groupOf(text.trim()), [...classes, ...weapons]);
  return classIn(text, keys) !== undefined || classes.some((name) => name === nearest);
}

/** The loadout that a name means, or else the class, which is at level 1 unless the name says. */
export function entrantNamed(given: string, offer: ClassOffer): Entrant {
  const { weapons, characters } = offer;
  if (!meansClass(given, Object.keys(weapons), characters)) return loadoutNamed(given, offer);
  return classEntrant({ level: 1, ...parseCareer(given, characters) }, offer);
}

/** Where weapons are wielded in pairs, every two that can be, the same one twice included. */
export const pairsOf = (offer: Offer, among = pairable(offer)): Entrant[] =>
  among
    .flatMap(([name, table], index) =>
      among
        .slice(index)
        .map(([other, second]) => ({ name: `${name} + ${other}`, tables: [table, second] })),
    )
    .filter(({ tables }) => !loadoutFault(offer, tables));

/** As many pairs as are quick to meet, and a sentence to say so if some are left out. */
export function pairsToMeet(offer: Offer): { pairs: Entrant[]; note: string } {
  const all = pairable(offer);
  if (all.length <= MOST_WEAPONS_PAIRED) return { pairs: pairsOf(offer), note: '' };
  const starters = all.filter(([name]) => Object.hasOwn(offer.ruleset.schema.starterWeapons, name));
  const pairs = pairsOf(offer, starters);
  return { pairs, note: pairs.length > 0 ? ' Only starter weapons are paired.' : '' };
}

export function pairable({ ruleset, weapons }: Offer): [string, Weapon][] {
  const description = descriptionOf(ruleset);
  if (description.loadout?.kind !== 'pair') return [];
  return Object.entries(weapons).filter(([, table]) => goesWithOthers(description, table));
}
