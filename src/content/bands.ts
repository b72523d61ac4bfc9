// A banded weapon is a damage for each margin, and its bands are only a way to write that down. On
// finer bands it is the same weapon, so weapons that came with different bands can still meet.

import {
  descriptionOf,
  numbersIn,
  parseOptions,
  usualOptions,
  valueIn,
  type Weapon,
} from '../core/described.ts';
import { InputError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { same } from '../core/same.ts';
import type { Armory } from '../core/scenario.ts';
import { builtIn } from '../rulesets/index.ts';

/** The lowest margin of each damage column. */
export type Bands = readonly number[];

/** A table with the bands that it was written for. Without any, it is read on those in force. */
export interface Banded {
  readonly table: Weapon;
  readonly bands?: Bands | undefined;
}

/** Moves a ruleset's tables between bands. Where it has none, every table stays as it is. */
export class Banding {
  readonly usual: Bands;
  readonly #ruleset: Ruleset;
  readonly #row: string | undefined;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#row = descriptionOf(ruleset).table.rows.find(({ columns }) => columns === 'bands')?.key;
    this.usual = numbersIn(usualOptions(ruleset), 'bands');
  }

  /** The bands that some options set, or else the usual ones. None if they are not legal. */
  inOptions(options: unknown): Bands | undefined {
    const bands = valueIn(options, 'bands');
    if (bands === undefined) return this.usual;
    try {
      return numbersIn(parseOptions(this.#ruleset, { bands }), 'bands');
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** The table with the first of the candidates that has a band for each of its damage numbers. */
  banded(table: Weapon, ...candidates: readonly (Bands | undefined)[]): Banded {
    const { length } = this.#damageOf(table);
    return { table, bands: candidates.find((bands) => length > 0 && bands?.length === length) };
  }

  /** `bands`, split wherever a weapon needs it, as far as the rules' limit on bands allows. */
  splitFor(bands: Bands, weapons: readonly Banded[]): Bands {
    let shared = bands;
    for (const weapon of weapons) {
      const added = this.#stepsOf(weapon).filter((margin) => !shared.includes(margin));
      if (added.length === 0) continue;
      shared = this.inOptions({ bands: [...shared, ...added].sort((a, b) => a - b) }) ?? shared;
    }
    return shared;
  }

  /** The same weapon written on other bands; undefined if they cannot say what it does. */
  onBands(weapon: Banded, to: Bands): Weapon | undefined {
    const { table, bands } = weapon;
    const damage = this.#damageOf(table);
    if (this.#row === undefined) return table;
    if (!bands) return damage.length === to.length ? table : undefined;
    if (!this.#stepsOf(weapon).every((margin) => to.includes(margin))) return undefined;
    const columnOf = (margin: number): number => bands.findLastIndex((least) => least <= margin);
    return { ...table, [this.#row]: to.map((margin) => at(damage, columnOf(margin))) };
  }

  /** A weapon that was changed on finer bands, back on its `former` ones if they can still say what it does. */
  backOn(weapon: Banded, former: Bands | undefined): Banded {
    const isFiner = former && weapon.bands && former.length < weapon.bands.length;
    const table = isFiner && this.onBands(weapon, former);
    return table ? { table, bands: former } : weapon;
  }

  /** Whether two tables do the same, on whatever bands each is written. */
  same(first: Banded, second: Banded): boolean {
    return same(
      first.table,
      first.bands ? second.bands && this.onBands(second, first.bands) : second.table,
    );
  }

  /** An armory moved to finer bands. A table that did not fit the old ones is left as it is. */
  armoryOnBands(armory: Armory<Weapon>, from: Bands, to: Bands): Armory<Weapon> {
    const moved = Object.entries(armory).map(([name, table]) => {
      const weapon = this.banded(table, from);
      return [name, (weapon.bands && this.onBands(weapon, to)) ?? table];
    });
    return Object.fromEntries(moved);
  }

  #damageOf(table: Weapon): number[] {
    return this.#row === undefined ? [] : numbersIn(table, this.#row);
  }

  /** The margins at which a weapon's damage changes. */
  #stepsOf({ table, bands = [] }: Banded): Bands {
    const damage = this.#damageOf(table);
    return bands.filter((_, band) => damage[band] !== damage[band - 1]);
  }
}

/** For a built-in ruleset, by its id. */
export const bandingFor = (id: string): Banding => new Banding(builtIn(id));

/** A rulebook's table, on the `bands` that it gives itself, or else on the first candidate that fits. */
export function bandedIn(
  banding: Banding,
  written: Weapon,
  ...candidates: readonly (Bands | undefined)[]
): Banded {
  const table = Object.fromEntries(Object.entries(written).filter(([key]) => key !== 'bands'));
  const own = numbersIn(written, 'bands');
  return banding.banded(table, ...(own.length > 0 ? [own] : candidates));
}
