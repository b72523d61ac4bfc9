import {
  type Dice,
  diceOutcomes,
  type Outcome,
  parseDice,
  totalOutcomes,
} from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { type Armory, carry } from '../../core/scenario.ts';
import type { BloodOptions } from './schema.ts';
import { type BloodWeapon, FACES, isRanged } from './weapons.ts';

/** What a fighter attacks with, and the dice that it rolls to do so. */
export interface Loadout {
  /** None for a simple monster. */
  readonly weapons: readonly { readonly name: string; readonly table: BloodWeapon }[];
  readonly dice: Dice;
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

export function makeLoadout(
  sheet: { readonly weapons: readonly string[]; readonly damage?: string | undefined },
  armory: Armory<BloodWeapon>,
  options: BloodOptions,
): Loadout {
  if (sheet.damage !== undefined) return { weapons: [], dice: parseDice(sheet.damage) };
  const weapons = carry(sheet.weapons, armory);
  const count = weapons.length === 1 ? 2 : options.dualWield === 'each' ? 4 : 3;
  return { weapons, dice: { sides: new Array<number>(count).fill(FACES), modifier: 0 } };
}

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
    if (faces.length === 2 * hands && hands === 2) {
      for (const attackFace of facesOfHand(faces, hand)) {
        for (const otherFace of facesOfHand(faces, otherHand)) read(attackFace, otherFace);
      }
    } else {
      // Of three dice the middle one is dropped, which leaves the same two as a single weapon has.
      const high = Math.max(...faces);
      const low = Math.min(...faces);
      read(high, low);
      if (high !== low) read(low, high);
    }
  }
  return ways;
}

/** The different faces among one weapon's two dice, higher first. */
function facesOfHand(faces: readonly number[], hand: number): number[] {
  const first = at(faces, 2 * hand);
  const second = at(faces, 2 * hand + 1);
  return first === second ? [first] : [Math.max(first, second), Math.min(first, second)];
}

const knownOutcomes = new WeakMap<Loadout, readonly Outcome[]>();

/** The rolls that differ in what they let a fighter do. */
export function attackOutcomes(loadout: Loadout): readonly Outcome[] {
  const outcomes = knownOutcomes.get(loadout) ?? listOutcomes(loadout);
  knownOutcomes.set(loadout, outcomes);
  return outcomes;
}

function listOutcomes(loadout: Loadout): Outcome[] {
  const { sides } = loadout.dice;
  if (isMonster(loadout)) return totalOutcomes(loadout.dice);
  const extremes = (faces: readonly number[]): string =>
    `${Math.min(...faces)}-${Math.max(...faces)}`;
  return diceOutcomes(sides, (faces) =>
    sides.length === 4
      ? `${extremes(faces.slice(0, 2))} ${extremes(faces.slice(2))}`
      : extremes(faces),
  );
}
