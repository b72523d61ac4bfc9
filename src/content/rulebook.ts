/** A designer's whole game, and the one way in which it becomes a fight. */

import type { Abilities } from '../core/ability.ts';
import type { CharacterKeys } from '../core/character.ts';
import { isKeyed, tablesIn, type Values, valueIn, type Weapon } from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { checkExtent } from '../core/extent.ts';
import type { Monster } from '../core/monster.ts';
import { foldName, matchName, nearestName } from '../core/names.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Armory } from '../core/scenario.ts';
import { listed } from '../core/wording.ts';
import { rulesets } from '../rulesets/index.ts';
import { Banding, type Bands, bandedIn, bandingFor } from './bands.ts';
import { withMonsters } from './monster-entries.ts';
import { attributesNeededBy, type Kind, namesIn } from './references.ts';
import { definitionsFor, withLibrary } from './tables/abilities.ts';

/**
 * A scenario's keys without `fighters`, and two of its own. Any key that is not listed here goes
 * into the scenario as it is, so a key that scenarios gain is at once a key of rulebooks too.
 */
export interface Rulebook extends CharacterKeys {
  readonly ruleset: string;
  readonly name?: string | undefined;
  readonly options?: Values | undefined;
  /** The abilities that everyone has. */
  readonly houseRules?: readonly string[] | undefined;
  readonly frontage?: number | undefined;
  /** Added to the starter weapons; the same name replaces one. A table may give its own `bands`. */
  readonly weapons?: Armory<Weapon> | undefined;
  /** Added to the library; the same name replaces one. */
  readonly abilities?: Abilities | undefined;
  readonly monsters?: readonly Monster[] | undefined;
}

const keysOf = (data: unknown): Values => (isKeyed(data) ? data : {});

/** Undefined for a ruleset from a module, which has neither bands nor a library. */
const builtInOf = ({ ruleset }: Rulebook): Ruleset | undefined =>
  rulesets.find(({ id }) => id === ruleset);

/** Both sets of values by name. Where both have a name, in any letter case, `own` wins. */
export function overlaid<Value>(under: Armory<Value> = {}, own: Armory<Value> = {}): Armory<Value> {
  const taken = new Set(Object.keys(own).map(foldName));
  const kept = Object.entries(under).filter(([name]) => !taken.has(foldName(name)));
  return { ...Object.fromEntries(kept), ...own };
}

/**
 * The scenario of a fight under a rulebook, as a file would give it. `fight` holds the fighters, and
 * any other keys of a scenario, which win over the rulebook's name by name. Only the weapons and
 * abilities that the fight names are defined, and the weapons `offered`, so that an edit to any
 * other cannot move a score. Whatever is malformed is passed on, for the ruleset to refuse.
 */
export function scenarioOf(
  rulebook: Rulebook,
  fight: object,
  offered: readonly string[] = [],
): Values {
  checkExtent(fight);
  const { name: _name, monsters = [], weapons: _weapons, abilities, ...rules } = rulebook;
  const peopled = withMonsters(monsters, { ...fight });
  const merged = new Map<string, unknown>();
  for (const [key, value] of [...Object.entries(rules), ...Object.entries(peopled)]) {
    if (value === undefined || value === null) continue;
    const under = merged.get(key);
    merged.set(key, isKeyed(under) && isKeyed(value) ? overlaid(under, value) : value);
  }
  const houseRules = merged.get('houseRules');
  // A ruleset without abilities refuses even an empty list of them.
  if (Array.isArray(houseRules) && houseRules.length === 0) merged.delete('houseRules');
  return withAbilities(rulebook, withWeapons(rulebook, Object.fromEntries(merged), offered));
}

/** The names that are meant. A misspelt one brings the nearest, so that its error can suggest that. */
const meantBy = (names: readonly string[], known: readonly string[]): string[] =>
  names.flatMap((name) => matchName(name, known) ?? nearestName(name, known) ?? []);

function withWeapons(rulebook: Rulebook, fight: Values, offered: readonly string[]): Values {
  if (!isKeyed(fight.weapons ?? {})) return fight;
  const ruleset = builtInOf(rulebook);
  const own = keysOf(fight.weapons);
  const starters = ruleset?.schema.starterWeapons ?? {};
  const known = Object.keys(overlaid(overlaid(starters, rulebook.weapons), own));
  const named = meantBy([...namesIn(fight, 'weapons'), ...offered], known);
  const taken = (armory: Armory): [string, Weapon][] =>
    Object.entries(tablesIn(armory)).filter(([name]) => named.includes(name));
  const brought = taken(rulebook.weapons ?? {}).filter(([name]) => !Object.hasOwn(own, name));
  const plain = { ...fight, weapons: { ...Object.fromEntries(brought), ...own } };

  const banding = ruleset && new Banding(ruleset);
  const inForce = banding?.inOptions(fight.options);
  if (!banding || !inForce?.length) return plain;
  // Every weapon keeps its meaning, whatever bands it was written on.
  const inRulebook = banding.inOptions(rulebook.options);
  const hasOwnBands = inRulebook?.join() !== inForce.join();
  const weapons = [
    ...taken(starters).map(([name, table]) => ({ name, ...banding.banded(table, inForce) })),
    ...brought.map(([name, table]) => ({ name, ...bandedIn(banding, table, inRulebook) })),
    ...Object.entries(tablesIn(own)).map(([name, table]) => ({
      name,
      ...banding.banded(table, inForce, hasOwnBands ? undefined : banding.usual),
    })),
  ].filter((weapon, _, all) => weapon === all.findLast(({ name }) => name === weapon.name));
  const bands = banding.splitFor(inForce, weapons);
  const moved = weapons.flatMap((weapon) => {
    if (!weapon.bands) return [];
    if (weapon.bands.join() === bands.join()) {
      return Object.hasOwn(plain.weapons, weapon.name) ? [[weapon.name, weapon.table]] : [];
    }
    const table = banding.onBands(weapon, bands);
    if (table) return [[weapon.name, table]];
    throw new InputError(`${weapon.name} has damage bands that cannot join the fight's.`);
  });
  return {
    ...plain,
    ...(bands !== inForce && { options: { ...keysOf(fight.options), bands } }),
    weapons: { ...plain.weapons, ...Object.fromEntries(moved) },
  };
}

function withAbilities({ ruleset, abilities = {} }: Rulebook, fight: Values): Values {
  if (Object.keys(abilities).length === 0 || !isKeyed(fight.abilities ?? {})) return fight;
  const own = keysOf(fight.abilities);
  const known = Object.keys(overlaid<unknown>(withLibrary(ruleset, abilities), own));
  const named = meantBy(namesIn(fight, 'abilities'), known);
  const brought = definitionsFor(ruleset, abilities, named).abilities;
  return brought ? { ...fight, abilities: overlaid<unknown>(brought, own) } : fight;
}

/**
 * The rulebook with all its weapons on one set of bands, so that any two can meet: its own bands,
 * split wherever a weapon needs it. A starter that had to move is among its weapons. A weapon that
 * cannot be written on those bands is left out.
 */
export function onSharedBands(rulebook: Rulebook): Rulebook {
  const ruleset = builtInOf(rulebook);
  const banding = ruleset && new Banding(ruleset);
  if (!ruleset || !banding?.usual.length) return rulebook;
  const { options, weapons: own = {} } = rulebook;
  const declared: Bands | undefined = banding.inOptions(options);
  const all = Object.entries(overlaid(tablesIn(ruleset.schema.starterWeapons), own)).map(
    ([name, table]) => ({ name, ...bandedIn(banding, table, declared, banding.usual) }),
  );
  const bands = banding.splitFor(declared ?? banding.usual, all);
  const weapons = all.flatMap((weapon) => {
    const table = banding.onBands(weapon, bands);
    const isAsGiven = !Object.hasOwn(own, weapon.name) && weapon.bands?.join() === bands.join();
    return table && !isAsGiven ? [[weapon.name, table] as const] : [];
  });
  // Bands that are not legal stay, to be refused by name.
  const isSplit = declared !== undefined && bands !== declared;
  return {
    ...rulebook,
    options: isSplit ? { ...options, bands } : options,
    weapons: Object.fromEntries(weapons),
  };
}

/** The rulebook's own weapons as one table can hold them: on their own bands, split only if they differ. */
export function onOwnBands(rulebook: Rulebook): Rulebook & { readonly weapons: Armory<Weapon> } {
  const { options, weapons: own = {} } = rulebook;
  const banding = bandingFor(rulebook.ruleset);
  const all = Object.entries(own).map(([name, table]) => ({
    name,
    ...bandedIn(banding, table, banding.inOptions(options), banding.usual),
  }));
  const first = all[0]?.bands;
  if (!first) return { ...rulebook, weapons: own };
  const bands = banding.splitFor(first, all);
  const weapons = all.map((weapon) => {
    const table = banding.onBands(weapon, bands);
    if (table) return [weapon.name, table];
    throw new InputError(`${weapon.name} has damage bands that cannot join the others.`);
  });
  return { ...rulebook, options: { ...options, bands }, weapons: Object.fromEntries(weapons) };
}

/** The rulebook with the weapons and abilities of another, which replace any of the same name. */
export function withDefinitions(rulebook: Rulebook, other: Rulebook): Rulebook {
  const ruleset = builtInOf(rulebook);
  const bands = ruleset && new Banding(ruleset).inOptions(other.options);
  const weapons = Object.entries(other.weapons ?? {}).map(([name, table]) => [
    name,
    bands?.length ? { bands, ...table } : table,
  ]);
  return {
    ...rulebook,
    weapons: overlaid(rulebook.weapons, Object.fromEntries(weapons)),
    abilities: overlaid(rulebook.abilities, other.abilities),
  };
}

/** The abilities of a rulebook's baseline, which may be written as one name. */
export const baselineAbilities = ({ baseline }: Pick<Rulebook, 'baseline'>): string[] =>
  [valueIn(baseline, 'abilities') ?? []].flat().map(String);

/** A warning for one who hands over weapons or abilities that cannot do without the rulebook. */
export function leftBehindBy({
  weapons,
  abilities,
}: Partial<Record<Kind, unknown>>): string | undefined {
  const needed = attributesNeededBy({ weapons, abilities });
  if (needed.length === 0) return undefined;
  return `This needs ${listed(needed)}, which only the rulebook’s own file or link holds.`;
}
