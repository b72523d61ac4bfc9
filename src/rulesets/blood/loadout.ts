import {
  type Dice,
  diceOutcomes,
  makeDice,
  type Outcome,
  parseDice,
  totalOutcomes,
} from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { type Armory, carry } from '../../core/scenario.ts';
import type { BloodOptions, BloodTraits, MonsterAttack } from './schema.ts';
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

export const USUAL_DICE = 2;

export function makeLoadout(
  sheet: { readonly weapons: readonly string[] } & Pick<BloodTraits, 'damage' | 'attacks' | 'dice'>,
  armory: Armory<BloodWeapon>,
  options: BloodOptions,
): Loadout {
  if (sheet.damage !== undefined) return { weapons: [], dice: parseDice(sheet.damage) };
  if (sheet.attacks === undefined && sheet.weapons.length > 0) {
    return wield(carry(sheet.weapons, armory), sheet.dice ?? USUAL_DICE, options);
  }
  const attacks = (sheet.attacks ?? []).map((attack) => ({
    ...attack,
    dice: parseDice(attack.dice),
  }));
  return { weapons: [], dice: attacks[0]?.dice ?? { sides: [], modifier: 0 }, attacks };
}

/** `each` is how many dice the fighter rolls for a weapon. */
export function wield(weapons: Loadout['weapons'], each: number, options: BloodOptions): Loadout {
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

/** The different ways to read a roll. Two dice that show the same face make one way, not two. */
export function assignments(loadout: Loadout, faces: readonly number[]): Assignment[] {
  const ways: Assignment[] = [];
  const hands = loadout.weapons.length;
  for (let hand = 0; hand < hands; hand++) {
    const otherHand = hands - 1 - hand;
    const striking = at(loadout.weapons, hand).table;
    const guarding = at(loadout.weapons, otherHand).table;
    const read = (attackFace: number, otherFace: number): void => {
      ways.push({
        kind: 'assign',
        hand,
        attackFace,
        otherFace,
        attack: at(striking.attack, attackFace - 1),
        defense: isRanged(guarding) ? 0 : at(guarding.defense, otherFace - 1),
        aim: isRanged(guarding) ? at(guarding.aim, otherFace - 1) : null,
      });
    };
    if (faces.length === 2 || isPooled(loadout)) {
      // Dropping the middle dice leaves the same two as a single weapon has.
      const high = Math.max(...faces);
      const low = Math.min(...faces);
      read(high, low);
      if (high !== low) read(low, high);
      continue;
    }
    for (const attackFace of facesOfHand(faces, hand, hands)) {
      for (const otherFace of facesOfHand(faces, otherHand, hands)) {
        const oneDie =
          hands === 1 &&
          faces.indexOf(attackFace) === faces.lastIndexOf(otherFace) &&
          attackFace === otherFace;
        if (!oneDie) read(attackFace, otherFace);
      }
    }
  }
  return ways;
}

/** The different faces among one weapon's dice, highest first. */
function facesOfHand(faces: readonly number[], hand: number, hands: number): number[] {
  const each = faces.length / hands;
  if (each === USUAL_DICE) {
    const first = at(faces, 2 * hand);
    const second = at(faces, 2 * hand + 1);
    return first === second ? [first] : [Math.max(first, second), Math.min(first, second)];
  }
  return [...new Set(faces.slice(each * hand, each * (hand + 1)))].sort((a, b) => b - a);
}

const knownOutcomes = new WeakMap<Dice, readonly Outcome[]>();

/** The rolls that differ in what they let a fighter do. */
export function attackOutcomes(loadout: Loadout, struck = 0): readonly Outcome[] {
  const dice = diceOfBlow(loadout, struck);
  const outcomes =
    knownOutcomes.get(dice) ?? (isMonster(loadout) ? totalOutcomes(dice) : weaponOutcomes(loadout));
  knownOutcomes.set(dice, outcomes);
  return outcomes;
}

/** More rolls than this would fill the memory before any solver could refuse them. */
const MOST_OUTCOMES = 500_000;

function weaponOutcomes(loadout: Loadout): Outcome[] {
  const { sides } = loadout.dice;
  if (isPooled(loadout)) {
    return diceOutcomes(sides, (faces) => `${Math.min(...faces)}-${Math.max(...faces)}`);
  }
  if (loadout.weapons.length === 1) {
    return diceOutcomes(sides, (faces) => faces.toSorted((a, b) => a - b).join());
  }
  const ofHand = (dice: readonly number[]): Outcome[] =>
    diceOutcomes(dice, (faces) => facesOfHand(faces, 0, 1).join());
  const firsts = ofHand(sides.slice(0, sides.length / 2));
  const seconds = ofHand(sides.slice(sides.length / 2));
  if (firsts.length * seconds.length > MOST_OUTCOMES) {
    throw new InputError(`${makeDice(loadout.dice)} can be read in too many ways to list them.`);
  }
  return firsts.flatMap((first) =>
    seconds.map(({ faces, weight }) => ({
      faces: [...first.faces, ...faces],
      weight: first.weight * weight,
    })),
  );
}
