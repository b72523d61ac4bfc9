import * as z from 'zod';
import { type Banded, type Bands, bandingFor } from '../../content/bands.ts';
import { byRuleset, parseTables, type RulesetId } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import type { Weapon } from '../../lab/workbench/jobs.ts';
import { Collection } from './collection.ts';

export interface Version extends Banded {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** How it came about, such as `Tuned` or `Imported`. */
  readonly note: string;
}

export interface SavedWeapon {
  readonly name: string;
  /** Newest first, and never empty. */
  readonly versions: readonly Version[];
}

const savedShape = z.object({
  name: nameShape,
  versions: z
    .array(
      z.object({
        table: z.unknown(),
        bands: z.unknown().optional(),
        savedAt: z.number(),
        note: z.string(),
      }),
    )
    .min(1),
});

/** Checks one table, and fills in its defaults. */
export const parseTable = (ruleset: RulesetId, table: unknown): Weapon =>
  at<Weapon>(Object.values(parseTables({ ruleset, weapons: { table } }).weapons), 0);

/** Checks a stored table, and any bands that were stored with it. */
export function parseBanded(
  ruleset: RulesetId,
  stored: { table?: unknown; bands?: unknown },
): Banded {
  const { table, bands } = stored;
  const weapon = bandingFor(ruleset).banded(
    parseTable(ruleset, table),
    bands ? bandingFor(ruleset).inOptions({ bands }) : undefined,
  );
  if (bands && !weapon.bands) throw new InputError('Its bands do not fit its damage.');
  return weapon;
}

const collectionOf = (ruleset: RulesetId): Collection<SavedWeapon> =>
  new Collection(`weapon.${ruleset}`, {
    version: 1,
    parse(data) {
      const { name, versions } = parseShape(savedShape, data);
      return {
        name,
        versions: versions.map(({ savedAt, note, ...stored }) => ({
          ...parseBanded(ruleset, stored),
          savedAt,
          note,
        })),
      };
    },
  });

export const weaponCollections: Readonly<Record<RulesetId, Collection<SavedWeapon>>> =
  byRuleset(collectionOf);

export const savedWeapon = (ruleset: RulesetId, name: string): SavedWeapon | undefined =>
  weaponCollections[ruleset].items.value.get(foldName(name));

/** The newest version of each saved weapon, in order of name. */
export const newestVersions = (ruleset: RulesetId): (Version & { readonly name: string })[] =>
  [...weaponCollections[ruleset].items.value.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map(({ name, versions }) => ({ name, ...at(versions, 0) }));

/** The saved weapons that a fight with these options can use, each written on its bands. */
export function savedWeapons(ruleset: RulesetId, options?: object): Armory<Weapon> {
  const bands = bandingFor(ruleset).inOptions(options) ?? [];
  return Object.fromEntries(
    newestVersions(ruleset).flatMap((weapon) => {
      const table = bandingFor(ruleset).onBands(weapon, bands);
      return table ? [[weapon.name, table]] : [];
    }),
  );
}

/** For tables that `parseTable` has checked, whose keys come in one order. */
export const sameTable = (first: Weapon, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** Whether two tables do the same, on whatever bands each is written. */
export const sameWeapon = (ruleset: RulesetId, first: Banded, second: Banded): boolean =>
  sameTable(
    first.table,
    first.bands ? second.bands && bandingFor(ruleset).onBands(second, first.bands) : second.table,
  );

/**
 * Makes each table its weapon's newest version, and keeps those before it. False if the browser
 * would not store them all. Throws an InputError, and saves none, if one is not a weapon.
 * `bands` are those that the tables are written on.
 */
export function saveWeapons(
  ruleset: RulesetId,
  weapons: Armory,
  note: string,
  bands?: Bands,
): boolean {
  const collection = weaponCollections[ruleset];
  const checked = Object.entries<Weapon>(parseTables({ ruleset, weapons }).weapons);
  const ids = new Set([
    ...collection.items.peek().keys(),
    ...checked.map(([name]) => foldName(name)),
  ]);
  if (ids.size > LIMITS.weapons) {
    throw new InputError(`An armory holds at most ${LIMITS.weapons} weapons. Delete some first.`);
  }
  const savedAt = Date.now();
  return checked
    .map(([name, table]) => [name, bandingFor(ruleset).banded(table, bands)] as const)
    .map(([name, weapon]) =>
      collection.update(foldName(name), (before) =>
        before && sameWeapon(ruleset, weapon, at(before.versions, 0))
          ? before
          : {
              name: before?.name ?? name,
              versions: [{ ...weapon, savedAt, note }, ...(before?.versions ?? [])],
            },
      ),
    )
    .every(Boolean);
}

/** Gives a weapon, with all its versions, a name that no other saved weapon has. */
export function renameWeapon(ruleset: RulesetId, weapon: SavedWeapon, name: string): void {
  const [from, to] = [foldName(weapon.name), foldName(name)];
  const stored = weaponCollections[ruleset].update(to, () => ({ ...weapon, name }));
  // Until the new name is safely stored, the old one is the only copy that outlasts this page.
  if (stored && from !== to) weaponCollections[ruleset].remove(from);
}

export function deleteWeapon(ruleset: RulesetId, name: string): void {
  weaponCollections[ruleset].remove(foldName(name));
}
