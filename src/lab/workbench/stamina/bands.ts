// A Stamina weapon is a damage for each margin, and its bands are only a way to write that down. On
// finer bands it is the same weapon, so weapons that came with different bands can still meet.
import { at } from '../../../core/lists.ts';
import type { Armory } from '../../../core/scenario.ts';
import { bandOf } from '../../../rulesets/stamina/margin.ts';
import { options as optionsShape } from '../../../rulesets/stamina/schema.ts';
import type { Weapon } from '../jobs.ts';

/** The lowest margin of each damage column. */
export type Bands = readonly number[];

/** A table with the bands that it was written for. Without any, it is read on those in force. */
export interface Banded {
  readonly table: Weapon;
  readonly bands?: Bands | undefined;
}

/** The bands that some options set, or else the usual ones. None if they are not legal. */
export const bandsIn = (options: object = {}): Bands | undefined =>
  optionsShape.safeParse('bands' in options ? { bands: options.bands } : {}).data?.bands;

/** The table with the first of the candidates that has a band for each of its damage numbers. */
export const banded = (table: Weapon, ...candidates: readonly (Bands | undefined)[]): Banded => ({
  table,
  bands: candidates.find((bands) => 'damage' in table && bands?.length === table.damage.length),
});

/** The margins at which a weapon's damage changes. */
const stepsOf = ({ table, bands = [] }: Banded): Bands =>
  bands.filter((_, band) => 'damage' in table && table.damage[band] !== table.damage[band - 1]);

/** `bands`, split wherever a weapon needs it, as far as the rules' limit on bands allows. */
export function splitFor(bands: Bands, weapons: readonly Banded[]): Bands {
  let shared = bands;
  for (const weapon of weapons) {
    const added = stepsOf(weapon).filter((margin) => !shared.includes(margin));
    if (added.length === 0) continue;
    shared = bandsIn({ bands: [...shared, ...added].sort((a, b) => a - b) }) ?? shared;
  }
  return shared;
}

/** The same weapon written on other bands; undefined if they cannot say what it does. */
export function onBands(weapon: Banded, to: Bands): Weapon | undefined {
  const { table, bands } = weapon;
  if (!('damage' in table)) return table;
  if (!bands) return table.damage.length === to.length ? table : undefined;
  if (!stepsOf(weapon).every((margin) => to.includes(margin))) return undefined;
  return { ...table, damage: to.map((margin) => at(table.damage, bandOf(margin, bands) ?? 0)) };
}

/** An armory moved to finer bands. A table that did not fit the old ones is left as it is. */
export const armoryOnBands = (armory: Armory<Weapon>, from: Bands, to: Bands): Armory<Weapon> =>
  Object.fromEntries(
    Object.entries(armory).map(([name, table]) => {
      const weapon = banded(table, from);
      return [name, (weapon.bands && onBands(weapon, to)) ?? table];
    }),
  );
