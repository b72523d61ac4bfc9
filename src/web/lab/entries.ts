import rebalancedFile from '../../../armories/blood-rebalanced.yaml';
import { type Banded, type Bands, bandingFor } from '../../content/bands.ts';
import { byRuleset, parseTables, type RulesetId } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import type { Weapon } from '../../lab/workbench/jobs.ts';
import { builtIn } from '../../rulesets/index.ts';
import { newestVersions } from '../armory/saved-weapons.ts';

export type Edition = 'author' | 'rebalanced';

/** A weapon that the Lab can use. */
export interface ArmoryEntry extends Banded {
  readonly name: string;
  /** A `changed` weapon is the designer's own, under a starter weapon's name. */
  readonly origin: 'starter' | 'rebalanced' | 'own' | 'changed';
}

export const starters = byRuleset((id) => tablesIn(builtIn(id).schema.starterWeapons));

const rebalanced = parseTables(Object(rebalancedFile));

export const hasRebalanced = (ruleset: RulesetId): boolean => ruleset === rebalanced.ruleset;

/**
 * The starter weapons and then the designer's own, which replace any of the same name. A table with
 * no bands of its own is read on those of the rules if it fits them, and else on the usual ones.
 */
export function entriesOf(ruleset: RulesetId, edition: Edition, inRules?: Bands): ArmoryEntry[] {
  const entries = new Map<string, ArmoryEntry>();
  const add = (name: string, { table, bands }: Banded, origin: ArmoryEntry['origin']): void => {
    const old = entries.get(foldName(name));
    entries.set(foldName(name), {
      name: old?.name ?? name,
      ...bandingFor(ruleset).banded(table, bands, inRules, bandingFor(ruleset).usual),
      origin: old && origin === 'own' ? 'changed' : origin,
    });
  };
  for (const [name, table] of Object.entries(starters[ruleset])) add(name, { table }, 'starter');
  if (hasRebalanced(ruleset) && edition === 'rebalanced') {
    for (const [name, table] of Object.entries<Weapon>(rebalanced.weapons))
      add(name, { table }, 'rebalanced');
  }
  for (const saved of newestVersions(ruleset)) add(saved.name, saved, 'own');
  return [...entries.values()];
}

export const isOwn = ({ origin }: ArmoryEntry): boolean => origin === 'own' || origin === 'changed';

export const namesOf = (entries: readonly { readonly name: string }[]): string[] =>
  entries.map(({ name }) => name);

export const armoryOf = (entries: readonly Pick<ArmoryEntry, 'name' | 'table'>[]): Armory<Weapon> =>
  Object.fromEntries(entries.map(({ name, table }) => [name, table]));

export const entryNamed = (
  entries: readonly ArmoryEntry[],
  name: string,
): ArmoryEntry | undefined => entries.find((weapon) => foldName(weapon.name) === foldName(name));

export const ORIGINS: Readonly<Record<ArmoryEntry['origin'], string>> = {
  starter: 'Starter',
  rebalanced: 'Rebalanced starter',
  own: 'Yours',
  changed: 'Starter, changed by you',
};

/** `stem`, or `stem 2` and so on if that is taken. */
export function freeName(entries: readonly ArmoryEntry[], stem: string): string {
  let name = stem;
  for (let number = 2; entryNamed(entries, name); number++) name = `${stem} ${number}`;
  return name;
}

/** Throws an InputError unless `given` can be the name of one more weapon. */
export function checkNewName(entries: readonly ArmoryEntry[], given: string): string {
  const name = parseShape(nameShape, given);
  const taken = entryNamed(entries, name);
  if (taken)
    throw new InputError(`There is already a weapon named ${taken.name}. Choose another name.`);
  return name;
}
