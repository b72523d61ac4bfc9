/** What a scenario may say of Stamina's options and of its fighters. */
import * as z from 'zod';
import { figure, type Traits } from '../../combat/declaration.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { byName, fields, inPlaceOf, oneOf, wholeNumber } from '../../core/shapes.ts';
import { SECOND_LAW } from './laws.ts';
import { row, type StaminaWeapon } from './weapons.ts';

export interface StaminaOptions {
  readonly activeDefenseBonus: number;
  /** Null for no cap. */
  readonly maxRecovery: number | null;
  readonly bidding: 'each-round' | 'once';
  readonly breath: 'full' | number;
  readonly opening: 'attack' | 'free';
  readonly cedeTo: 'next' | 'chosen';
  readonly die: number;
  /** The lowest margin of each damage column. */
  readonly bands: readonly number[];
  /** The initiative given up for each stamina recovered: 1 unless given. */
  readonly recoveryCost?: number | undefined;
}

export interface StaminaSheet {
  /** The reserve. */
  readonly stamina: number;
  readonly initiative: number;
  readonly attackBonus: number;
  readonly defenseBonus: number;
  readonly resist: Readonly<Record<string, number>>;
  /** Overrides the option of the same name. */
  readonly maxRecovery?: number | undefined;
}

const recovery = wholeNumber(0, LIMITS.initiative);

export const options = fields({
  activeDefenseBonus: wholeNumber(0, LIMITS.bonus, SECOND_LAW).default(2),
  maxRecovery: recovery.nullable().default(null),
  bidding: oneOf('way of bidding', ['each-round', 'once']).default('each-round'),
  breath: z
    .union([oneOf('breath', ['full']), wholeNumber(0, LIMITS.stamina)], {
      error: `Expected "full", or a whole number from 0 to ${LIMITS.stamina}.`,
    })
    .default('full'),
  opening: oneOf('opening', ['attack', 'free']).default('attack'),
  cedeTo: oneOf('way to cede', ['next', 'chosen']).default('next'),
  die: wholeNumber(2, LIMITS.sides).default(12),
  bands: row(1, LIMITS.sides)
    .refine(
      (bands) => bands[0] === 1 && bands.every((band, index) => band > (bands[index - 1] ?? 0)),
      'Bands must start at 1, the lowest margin that hits, and rise from there.',
    )
    .default([1, 4, 7, 10]),
  recoveryCost: wholeNumber(1, LIMITS.initiative).optional(),
});

const defenseBonus = figure(-LIMITS.bonus, LIMITS.bonus, {
  label: 'Defense bonus',
  help: 'Added to each defense roll.',
  usual: 0,
  lasts: true,
});

inPlaceOf(
  ['ac', 'armor', 'armorclass', 'defense', 'defence'],
  'it is added to the defense roll, as in defenseBonus: 2.',
  defenseBonus.schema,
);

export const sheet: Traits<StaminaSheet> = {
  stamina: figure(0, LIMITS.stamina, {
    label: 'Stamina',
    help: 'The reserve that pays for bids, attacks and defenses.',
    phrase: '# stamina',
    usual: 10,
  }),
  initiative: figure(0, LIMITS.initiative, {
    label: 'Initiative',
    help: 'A bid moves it by as much again, up or down.',
    usual: 4,
    lasts: true,
  }),
  attackBonus: figure(-LIMITS.bonus, LIMITS.bonus, {
    label: 'Attack bonus',
    help: 'Added to each attack roll.',
    usual: 4,
    lasts: true,
  }),
  defenseBonus,
  maxRecovery: {
    schema: recovery.optional(),
    base: ({ maxRecovery }) => (typeof maxRecovery === 'number' ? maxRecovery : undefined),
    form: {
      label: 'Most recovered',
      noun: 'cap on recovery',
      help: 'Its own cap on the stamina that a bid recovers.',
      kind: 'number',
      least: 0,
      most: LIMITS.initiative,
      otherwise: { label: 'As the rules say' },
      tries: [0, 1, 2, 3, 4],
    },
  },
  resist: {
    schema: byName(wholeNumber(-LIMITS.hp, LIMITS.hp))
      .transform((types) =>
        Object.fromEntries(Object.entries(types).map(([type, less]) => [foldName(type), less])),
      )
      .default({}),
    form: {
      label: 'Resists',
      help: 'Taken off damage of that type. Below 0, a weakness.',
      kind: 'amounts',
    },
  },
};

/** A fighter carries at least one attack, and each has a damage for every band. */
export function checkWeapons(
  sheet: { readonly name: string; readonly weapons: readonly string[] },
  tables: readonly StaminaWeapon[],
  { bands }: StaminaOptions,
): void {
  if (tables.length === 0) {
    const message = `${sheet.name} has no weapon. Give it at least one in "weapons".`;
    throw new InputError([{ path: ['weapons'], message }]);
  }
  tables.forEach(({ damage }, index) => {
    if (damage.length === bands.length) return;
    const message = `${sheet.weapons[index]} has ${damage.length} damage numbers, but there are ${bands.length} bands. Give it one for each.`;
    throw new InputError([{ path: ['weapons', index], message }]);
  });
}
