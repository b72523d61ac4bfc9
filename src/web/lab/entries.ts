import type { Banded } from '../../content/bands.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import type { Weapon } from '../../lab/workbench/jobs.ts';

/** A weapon that the Lab can show. */
export interface ArmoryEntry extends Banded {
  readonly name: string;
  /** A `changed` weapon is the designer's own, under a starter weapon's name. */
  readonly origin: 'starter' | 'rebalanced' | 'own' | 'changed';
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
