import * as z from 'zod';
import { abilityNames, damageType, repeats } from '../../abilities/schema.ts';
import { makeDice, parseDice } from '../../core/dice.ts';
import { InputError, refuse, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { carry, defineScenario, type Scenario, type ScenarioSchema } from '../../core/scenario.ts';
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
import {
  type AbilityTraits,
  abilityExtension,
  abilityTraits,
  diceText,
  isDice,
} from '../ability-schema.ts';
import { SMART_BOTS } from '../targeting.ts';
import { vocabulary } from './vocabulary.ts';
import { type BloodWeapon, isRanged, starterWeapons } from './weapons.ts';

export interface BloodOptions {
  readonly dualWield: 'each' | 'drop-middle';
  readonly shotSpoiledBy: readonly ('hurt' | 'moved')[];
  /** Who shares one roll for initiative; each fighter rolls its own unless given. */
  readonly initiativeBy?: 'fighter' | 'group' | 'side' | undefined;
  readonly rerollInitiative?: boolean | undefined;
}

/** One of the blows that a monster strikes in a turn. It counts as a weapon does. */
export interface MonsterAttack {
  readonly name?: string | undefined;
  readonly dice: string;
  readonly type?: string | undefined;
  readonly abilities?: readonly string[] | undefined;
}

export interface BloodTraits extends AbilityTraits {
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

export type BloodScenario = Scenario<BloodOptions, BloodWeapon, BloodTraits>;

export const DEFAULT_HP = 10;

export const MOST_FACES = 20;
const MOST_CARRIED = 10;
const FACES_RULE = `A row needs from 2 to ${MOST_FACES} numbers, one for each face of the die.`;

const row = (least: number, most: number): z.ZodType<number[]> =>
  z.array(wholeNumber(least, most)).min(2, FACES_RULE).max(MOST_FACES, FACES_RULE);

const weapon = fields({
  attack: row(0, LIMITS.hp),
  defense: row(-LIMITS.hp, LIMITS.hp).optional(),
  aim: row(-LIMITS.initiative, 0).optional(),
  type: damageType.optional(),
  uses: repeats.optional(),
  abilities: abilityNames.optional(),
}).transform(
  parsedBy(({ attack, defense, aim, ...details }): BloodWeapon => {
    const other = defense ?? aim;
    if (other === undefined || (defense && aim)) {
      throw new InputError('A weapon needs either "defense" (melee) or "aim" (ranged), not both.');
    }
    const key = defense ? 'defense' : 'aim';
    if (other.length !== attack.length) {
      refuse(
        [other.length < attack.length ? key : 'attack'],
        `"attack" has ${attack.length} numbers and "${key}" has ${other.length}. Each row needs one for each face of the die.`,
      );
    }
    return defense ? { attack, defense, ...details } : { attack, aim: other, ...details };
  }),
);

const initiative = wholeNumber(0, LIMITS.initiative);

export const damage = z
  .union([z.string(), z.int()], { error: 'Expected dice, such as 1d6 or 2d4+1.' })
  .transform(parsedBy((text) => makeDice(parseDice(String(text)))));

const monsterAttack = fields({
  name: name.optional(),
  dice: damage,
  type: damageType.optional(),
  abilities: abilityNames.optional(),
});

const attacks: z.ZodType<readonly MonsterAttack[]> = z
  .array(monsterAttack)
  .min(1)
  .max(LIMITS.attacks);

const carries: z.ZodType<readonly string[]> = listOf(name).refine(
  (names) => names.length <= MOST_CARRIED,
  `This is more than the limit of ${MOST_CARRIED} weapons.`,
);

const isKeyed = (input: unknown): boolean => typeof input === 'object' && input !== null;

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

export function checkLoadout(
  fighter: string,
  weapons: readonly BloodWeapon[],
  options: BloodOptions,
): void {
  const fault = loadoutFault(weapons, options);
  if (fault !== undefined) refuse(['weapons'], `${fighter} ${fault}.`);
}

/** Dice for `initiative` and a list for `damage` move to keys of their own. */
function rewrite(written: Readonly<Record<string, unknown>>): Record<string, unknown> {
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

export const schema: ScenarioSchema<BloodScenario> = defineScenario({
  ruleset: 'blood',
  bots: ['high-die', ...SMART_BOTS],
  defaultHp: DEFAULT_HP,
  options: fields({
    dualWield: oneOf('way to dual wield', ['each', 'drop-middle']).default('each'),
    shotSpoiledBy: listOf(oneOf('way to spoil a shot', ['hurt', 'moved'])).default([]),
    initiativeBy: oneOf('way to roll initiative', ['fighter', 'group', 'side']).optional(),
    rerollInitiative: z.boolean().optional(),
  }),
  weapon,
  starterWeapons,
  traits: {
    initiative: initiative.optional(),
    initiativeDice: diceText.optional(),
    baseDefense: inPlaceOf(
      ['ac', 'armor', 'armorclass', 'defense', 'defence'],
      '0 for an ascending AC up to 13, 1 up to 16, 2 up to 19, and 3 above that.',
      wholeNumber(0, LIMITS.hp).default(0),
    ),
    damage: damage.optional(),
    attacks: attacks.optional(),
    dice: wholeNumber(2, 4).optional().describe('How many it rolls for a weapon.'),
    carries: carries.optional(),
    ...abilityTraits,
  },
  diceKeys: ['damage'],
  extension: abilityExtension<BloodOptions, BloodWeapon, BloodScenario['fighters'][number]>(
    vocabulary,
    {
      defaultHp: DEFAULT_HP,
      forms: {
        initiative: either(isDice, diceText, initiative).optional(),
        damage: oneOrList(
          either(isKeyed, monsterAttack, damage),
          LIMITS.attacks,
          'attacks in a turn',
        ).optional(),
      },
      rewrite,
      link(sheet, armory, catalog, options) {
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
          checkLoadout(sheet.name, inHand, options);
        }
        return {
          ...sheet,
          ...(attacks && { attacks }),
          ...(sheet.carries && { carries: carried.map((one) => one.name) }),
        };
      },
    },
  ),
});
