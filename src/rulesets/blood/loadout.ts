import { type Dice, parseDice } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { type BloodOptions, type BloodSheet, type MonsterAttack, USUAL_DICE } from './sheet.ts';
import { type BloodWeapon, isRanged } from './weapons.ts';

/** What a fighter attacks with, and the dice that it rolls to do so. */
export interface Loadout {
  /** None for a simple monster. */
  readonly weapons: readonly { readonly name: string; readonly table: BloodWeapon }[];
  readonly dice: Dice;
  /** A monster's blows, if it has several or one with details. `dice` are then the first's. */
  readonly attacks?: readonly (Omit<MonsterAttack, 'dice'> & { readonly dice: Dice })[];
  /** Set if more than three dice are rolled for two weapons together, and the extremes kept. */
  readonly pooled?: true;
}

/** One way to read a roll. */
export interface Assignment {
  readonly kind: 'assign';
  /** Which of the fighter's weapons gives the Attack. With two, the other gives the Defense. */
  readonly hand: number;
  readonly attackFace: number;
  /** The face read as Defense or Aim. */
  readonly otherFace: number;
  readonly attack: number;
  readonly defense: number;
  /** Null for a melee attack. */
  readonly aim: number | null;
}

export function loadoutOf(
  weapons: Loadout['weapons'],
  sheet: BloodSheet,
  options: BloodOptions,
): Loadout {
  if (sheet.damage !== undefined) return { weapons, dice: parseDice(sheet.damage) };
  if (weapons.length === 0) {
    const attacks = (sheet.attacks ?? []).map((attack) => ({
      ...attack,
      dice: parseDice(attack.dice),
    }));
    return { weapons, dice: attacks[0]?.dice ?? { sides: [], modifier: 0 }, attacks };
  }
  const each = sheet.dice ?? USUAL_DICE;
  const diceOf = (count: number, { attack }: BloodWeapon): number[] =>
    new Array<number>(count).fill(attack.length);
  if (weapons.length === 1 || options.dualWield === 'each') {
    return {
      weapons,
      dice: { sides: weapons.flatMap(({ table }) => diceOf(each, table)), modifier: 0 },
    };
  }
  const dice = { sides: diceOf(each + 1, at(weapons, 0).table), modifier: 0 };
  return each === USUAL_DICE ? { weapons, dice } : { weapons, dice, pooled: true };
}

/** Whether two weapons share one roll, of which the highest and the lowest die are kept. */
export const isPooled = ({ weapons, dice, pooled }: Loadout): boolean =>
  pooled === true || (weapons.length === 2 && dice.sides.length === 3);

/** The dice for a turn's next blow, after so many have been struck. */
export const diceOfBlow = (loadout: Loadout, struck = 0): Dice =>
  loadout.attacks?.[struck]?.dice ?? loadout.dice;

export const isMonster = (loadout: Loadout): boolean => loadout.weapons.length === 0;

export const shoots = (loadout: Loadout): boolean =>
  loadout.weapons.some((weapon) => isRanged(weapon.table));
