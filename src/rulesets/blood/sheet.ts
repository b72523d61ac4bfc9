/** What a scenario may say of Blood's options and of its fighters. */
import * as z from 'zod';
import type { Catalog } from '../../combat/abilities/catalog.ts';
import { abilityNames, damageType } from '../../combat/abilities/shapes.ts';
import { type CombatTraits, type Entry, figure, type Traits } from '../../combat/declaration.ts';
import { diceText, isDice } from '../../combat/scenario.ts';
import { makeDice, parseDice } from '../../core/dice.ts';
import { refuse, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { type Armory, carry, type Sheet } from '../../core/scenario.ts';
import {
  either,
  fields,
  inPlaceOf,
  listOf,
  name,
  oneOf,
  oneOrList,
  parsedBy,
  wholeNumber,
} from '../../core/shapes.ts';
import { type BloodWeapon, isRanged } from './weapons.ts';

export interface BloodOptions {
  readonly dualWield: 'each' | 'drop-middle';
  readonly shotSpoiledBy: readonly ('hurt' | 'moved')[];
  /** Who shares one roll for initiative; each fighter rolls its own unless given. */
  readonly initiativeBy?: 'fighter' | 'group' | 'side' | undefined;
  readonly rerollInitiative?: boolean | undefined;
}

export const options: z.ZodType<BloodOptions> = fields({
  dualWield: oneOf('way to dual wield', ['each', 'drop-middle']).default('each'),
  shotSpoiledBy: listOf(oneOf('way to spoil a shot', ['hurt', 'moved'])).default([]),
  initiativeBy: oneOf('way to roll initiative', ['fighter', 'group', 'side']).optional(),
  rerollInitiative: z.boolean().optional(),
});

/** One of the blows that a monster strikes in a turn. It counts as a weapon does. */
export interface MonsterAttack {
  readonly name?: string | undefined;
  readonly dice: string;
  readonly type?: string | undefined;
  readonly reach?: boolean | undefined;
  readonly ranged?: boolean | undefined;
  readonly abilities?: readonly string[] | undefined;
}

export interface BloodSheet {
  /** Rolled on 1d6 if not given. */
  readonly initiative?: number | undefined;
  /** Rolled in place of 1d6. A file gives these as `initiative`. */
  readonly initiativeDice?: string | undefined;
  readonly baseDefense: number;
  /** The dice that a simple monster rolls as its Attack. */
  readonly damage?: string | undefined;
  /** A monster's blows, in place of `damage`. A file gives these as a list in `damage`. */
  readonly attacks?: readonly MonsterAttack[] | undefined;
  /** How many dice it rolls for a weapon: 2 unless given. */
  readonly dice?: number | undefined;
  /** The weapons that it has besides those in hand. */
  readonly carries?: readonly string[] | undefined;
}

export const USUAL_DICE = 2;
const MOST_CARRIED = 10;

export const initiative = wholeNumber(0, LIMITS.initiative);

export const damage = z
  .union([z.string(), z.int()], { error: 'Expected dice, such as 1d6 or 2d4+1.' })
  .transform(parsedBy((text) => makeDice(parseDice(String(text)))));

const monsterAttack = fields({
  name: name.optional(),
  dice: damage,
  type: damageType.optional(),
  reach: z.boolean().optional(),
  ranged: z.boolean().optional(),
  abilities: abilityNames.optional(),
});

const isKeyed = (input: unknown): boolean => typeof input === 'object' && input !== null;

const baseDefense = figure(0, LIMITS.hp, {
  label: 'Base Defense',
  noun: 'base Defense',
  help: 'Armor, which adds to Defense at all times.',
  usual: 0,
  lasts: true,
});

inPlaceOf(
  ['ac', 'armor', 'armorclass', 'defense', 'defence'],
  '0 for an ascending AC up to 13, 1 up to 16, 2 up to 19, and 3 above that.',
  baseDefense.schema,
);

export const sheet: Traits<BloodSheet> = {
  initiative: {
    schema: initiative.optional(),
    written: either(isDice, diceText, initiative).optional(),
    base: () => '1d6',
    lasts: true,
    form: {
      label: 'Initiative',
      help: 'Turns go from high to low.',
      kind: 'number',
      least: 0,
      most: LIMITS.initiative,
      otherwise: { label: 'Roll 1d6' },
      diceHelp: 'Such as 1d6+2, rolled in place of 1d6.',
      parsedAs: 'initiativeDice',
    },
  },
  initiativeDice: { schema: diceText.optional() },
  baseDefense,
  damage: {
    schema: damage.optional(),
    written: oneOrList(
      either(isKeyed, monsterAttack, damage),
      LIMITS.attacks,
      'attacks in a turn',
    ).optional(),
    lasts: true,
    form: {
      label: 'Damage',
      help: 'It rolls these dice as its Attack, such as 1d6 or 2d4+1.',
      phrase: 'deals #',
      kind: 'attacks',
      owner: 'Simple monster',
      most: LIMITS.attacks,
      usual: '1d6',
      tries: ['1d4', '1d6', '1d8', '1d10', '2d6'],
      parsedAs: 'attacks',
    },
  },
  attacks: { schema: z.array(monsterAttack).min(1).max(LIMITS.attacks).optional(), lasts: true },
  dice: {
    schema: wholeNumber(2, 4).optional().describe('How many it rolls for a weapon.'),
    form: {
      label: 'Dice for a weapon',
      help: 'It rolls this many, and reads any two.',
      kind: 'number',
      least: 2,
      most: 4,
      usual: USUAL_DICE,
      armed: true,
      rare: true,
    },
  },
  carries: {
    schema: listOf(name)
      .refine(
        ({ length }) => length <= MOST_CARRIED,
        `This is more than the limit of ${MOST_CARRIED} weapons.`,
      )
      .optional(),
    form: {
      label: 'Also carries',
      help: 'Changing weapons takes a turn.',
      kind: 'weapons',
      armed: true,
      rare: true,
    },
  },
};

/** Why these weapons cannot be wielded together, if they cannot. */
export function loadoutFault(
  weapons: readonly BloodWeapon[],
  { dualWield }: BloodOptions,
): string | undefined {
  if (weapons.length === 1) return undefined;
  if (weapons.length === 0)
    return 'has no weapon. Give it "weapons", or "damage" dice as a simple monster';
  if (weapons.length > 2 || weapons.some(isRanged)) {
    return 'can wield one melee weapon, two melee weapons or one ranged weapon';
  }
  const alike = at(weapons, 0).attack.length === at(weapons, 1).attack.length;
  return alike || dualWield === 'each'
    ? undefined
    : 'needs two weapons with the same die, under "drop-middle"';
}

export function checkWeapons(
  fighter: { readonly name: string },
  weapons: readonly BloodWeapon[],
  options: BloodOptions,
): void {
  const fault = loadoutFault(weapons, options);
  if (fault !== undefined) refuse(['weapons'], `${fighter.name} ${fault}.`);
}

/** Dice for `initiative` and a list for `damage` move to keys of their own. */
export function rewrite(written: Entry): Entry {
  const entry = { ...written };
  const move = (from: string, to: string, value: unknown): void => {
    entry[to] = value;
    delete entry[from];
  };
  for (const [key, other] of [
    ['initiative', 'initiativeDice'],
    ['damage', 'attacks'],
  ] as const) {
    if (entry[key] === undefined || entry[other] === undefined) continue;
    refuse([key], `"${key}" and "${other}" cannot both be given. Keep one.`);
  }
  if (typeof entry.initiative === 'string') move('initiative', 'initiativeDice', entry.initiative);
  const blows: unknown[] = [entry.damage].flat();
  if (blows.length === 0) refuse(['damage'], 'This needs at least one attack.');
  if (blows.length === 1 && typeof blows[0] === 'string') entry.damage = blows[0];
  else if (entry.damage !== undefined) {
    move(
      'damage',
      'attacks',
      blows.map((dice) => (isKeyed(dice) ? dice : { dice })),
    );
  }
  return entry;
}

/** A fighter has weapons, or a monster's attacks, or else an action. */
export function link(
  sheet: Sheet & BloodSheet & CombatTraits,
  armory: Armory<BloodWeapon>,
  catalog: Catalog<BloodOptions>,
  options: BloodOptions,
): Partial<BloodSheet> {
  const inHand = carry(sheet.weapons, armory).map(({ table }) => table);
  const carried = within(['carries'], () => carry(sheet.carries ?? [], armory));
  const attacks = sheet.attacks?.map((attack, index) =>
    within(['damage', index], () => catalog.link(attack)),
  );
  catalog.rulesOf(sheet.name, [
    sheet,
    ...inHand,
    ...carried.map(({ table }) => table),
    ...(attacks ?? []),
  ]);
  if (sheet.damage !== undefined || attacks !== undefined) {
    const key =
      inHand.length > 0 ? 'weapons' : carried.length > 0 ? 'carries' : sheet.dice && 'dice';
    if (key)
      refuse(
        ['damage'],
        `${sheet.name} has both "${key}" and "damage". A simple monster has no weapons.`,
      );
  } else if (
    inHand.length > 0 ||
    !catalog.rulesOf(sheet.name, [sheet]).some(({ when }) => when === 'action')
  ) {
    checkWeapons(sheet, inHand, options);
  }
  return {
    ...(attacks && { attacks }),
    ...(sheet.carries && { carries: carried.map((one) => one.name) }),
  };
}
