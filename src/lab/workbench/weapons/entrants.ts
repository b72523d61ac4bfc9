import { InputError } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { matchName, resolveName } from '../../../core/names.ts';
import { type Armory, carry } from '../../../core/scenario.ts';
import { starterWeapons } from '../../../rulesets/blood/weapons.ts';
import type { Weapon } from '../jobs.ts';

/** A loadout, with the tables that it duels with. */
export interface Entrant {
  readonly name: string;
  readonly tables: readonly Weapon[];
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

/** The loadout that a name such as `Axe` or `Axe + Shield` means. */
export function entrantNamed(given: string, weapons: Armory<Weapon>): Entrant {
  const parts = loadoutIn(given, Object.keys(weapons)) ?? splitLoadout(given);
  const carried = parts.map((part) => weaponNamed(part, weapons));
  const tables = carried.map(({ table }) => table);
  const name = carried.map((weapon) => weapon.name).join(' + ');
  const isPair = tables.length === 2 && tables.every((table) => 'defense' in table);
  if (tables.length > 1 && !isPair && !tables.every((table) => 'cost' in table)) {
    throw new InputError(`Nobody can wield ${name}. A pair is two melee weapons.`);
  }
  return { name, tables };
}

/** Every two melee weapons, the same one twice included. */
export function pairsOf(weapons: Armory<Weapon>): Entrant[] {
  const melee = meleeIn(weapons);
  return melee.flatMap(([name, table], index) =>
    melee
      .slice(index)
      .map(([other, second]) => ({ name: `${name} + ${other}`, tables: [table, second] })),
  );
}

/** As many pairs as are quick to meet, and a sentence to say so if some are left out. */
export function pairsToMeet(weapons: Armory<Weapon>): { pairs: Entrant[]; note: string } {
  const melee = meleeIn(weapons);
  if (melee.length <= MOST_WEAPONS_PAIRED) return { pairs: pairsOf(weapons), note: '' };
  const pairs = pairsOf(
    Object.fromEntries(melee.filter(([name]) => Object.hasOwn(starterWeapons, name))),
  );
  return { pairs, note: pairs.length > 0 ? ' Only starter weapons are paired.' : '' };
}

const meleeIn = (weapons: Armory<Weapon>): [string, Weapon][] =>
  Object.entries(weapons).filter(([, table]) => 'defense' in table);
