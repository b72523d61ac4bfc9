import rebalancedFile from '../../../armories/blood-rebalanced.yaml';
import { type RulesetId, USUAL_BANDS } from '../../content/tables/armory.ts';
import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import type { Weapon } from '../../lab/workbench/jobs.ts';
import { type Banded, type Bands, banded } from '../../lab/workbench/stamina/bands.ts';
import { schema as blood } from '../../rulesets/blood/schema.ts';
import { schema as stamina } from '../../rulesets/stamina/schema.ts';
import { newestVersions } from '../armory/saved-weapons.ts';

export type Edition = 'author' | 'rebalanced';

/** A weapon that the Lab can use. */
export interface Stocked extends Banded {
  readonly name: string;
  /** A `changed` weapon is the designer's own, under a starter weapon's name. */
  readonly origin: 'starter' | 'rebalanced' | 'own' | 'changed';
}

export const starters: Readonly<Record<RulesetId, Armory<Weapon>>> = {
  blood: blood.starterWeapons,
  stamina: stamina.starterWeapons,
};

const rebalanced = blood.parseWeapons(
  rebalancedFile instanceof Object && 'weapons' in rebalancedFile ? rebalancedFile.weapons : {},
);

/**
 * The starter weapons and then the designer's own, which replace any of the same name. A table with
 * no bands of its own is read on those of the rules if it fits them, and else on the usual ones.
 */
export function stockOf(ruleset: RulesetId, edition: Edition, inRules?: Bands): Stocked[] {
  const stock = new Map<string, Stocked>();
  const add = (name: string, { table, bands }: Banded, origin: Stocked['origin']): void => {
    const old = stock.get(foldName(name));
    stock.set(foldName(name), {
      name: old?.name ?? name,
      ...banded(table, bands, inRules, USUAL_BANDS),
      origin: old && origin === 'own' ? 'changed' : origin,
    });
  };
  for (const [name, table] of Object.entries(starters[ruleset])) add(name, { table }, 'starter');
  if (ruleset === 'blood' && edition === 'rebalanced') {
    for (const [name, table] of Object.entries(rebalanced)) add(name, { table }, 'rebalanced');
  }
  for (const saved of newestVersions(ruleset)) add(saved.name, saved, 'own');
  return [...stock.values()];
}

export const isOwn = ({ origin }: Stocked): boolean => origin === 'own' || origin === 'changed';

export const namesOf = (stock: readonly { readonly name: string }[]): string[] =>
  stock.map(({ name }) => name);

export const armoryOf = (stock: readonly Pick<Stocked, 'name' | 'table'>[]): Armory<Weapon> =>
  Object.fromEntries(stock.map(({ name, table }) => [name, table]));

export const stocked = (stock: readonly Stocked[], name: string): Stocked | undefined =>
  stock.find((weapon) => foldName(weapon.name) === foldName(name));

export const ORIGINS: Readonly<Record<Stocked['origin'], string>> = {
  starter: 'Starter',
  rebalanced: 'Rebalanced starter',
  own: 'Yours',
  changed: 'Starter, changed by you',
};

/** `stem`, or `stem 2` and so on if that is taken. */
export function freeName(stock: readonly Stocked[], stem: string): string {
  let name = stem;
  for (let number = 2; stocked(stock, name); number++) name = `${stem} ${number}`;
  return name;
}

/** Throws an InputError unless `given` can be the name of one more weapon. */
export function checkNewName(stock: readonly Stocked[], given: string): string {
  const name = parseShape(nameShape, given);
  const taken = stocked(stock, name);
  if (taken)
    throw new InputError(`There is already a weapon named ${taken.name}. Choose another name.`);
  return name;
}
