/** The ways to read a weapon's dice. A reading is one number: a hand, and the two faces read. */
import { diceOutcomes, makeDice, type Outcome } from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { remembering } from '../../core/remembering.ts';
import { Roll } from '../../core/roll.ts';
import { type Assignment, isPooled, type Loadout } from './loadout.ts';
import { isRanged } from './weapons.ts';

/** More than the faces of any die. */
const FACES = 32;

export const readingOf = (hand: number, attackFace: number, otherFace: number): number =>
  (hand * FACES + attackFace) * FACES + otherFace;

export function assignmentOf({ weapons }: Loadout, reading: number): Assignment {
  const otherFace = reading % FACES;
  const attackFace = Math.floor(reading / FACES) % FACES;
  const hand = Math.floor(reading / FACES ** 2);
  const other = at(weapons, weapons.length - 1 - hand).table;
  return {
    kind: 'assign',
    hand,
    attackFace,
    otherFace,
    attack: at(at(weapons, hand).table.attack, attackFace - 1),
    defense: isRanged(other) ? 0 : at(other.defense, otherFace - 1),
    aim: isRanged(other) ? at(other.aim, otherFace - 1) : null,
  };
}

/** How dice are rolled and read, whatever the weapons' tables say. */
interface Throwing {
  readonly sides: readonly number[];
  readonly hands: number;
  readonly pooled: boolean;
  /** The hands whose weapons can still give the Attack. */
  readonly loaded: readonly number[];
}

/** The different faces among one weapon's dice, highest first. */
function facesOfHand(faces: readonly number[], hand: number, hands: number): number[] {
  const each = faces.length / hands;
  if (each === 2) {
    const [first, second] = [at(faces, 2 * hand), at(faces, 2 * hand + 1)];
    return first === second ? [first] : [Math.max(first, second), Math.min(first, second)];
  }
  return [...new Set(faces.slice(each * hand, each * (hand + 1)))].sort((a, b) => b - a);
}

/** Two dice that show the same face make one way to read them, not two. */
function readings({ hands, pooled, loaded }: Throwing, faces: readonly number[]): number[] {
  const ways: number[] = [];
  for (const hand of loaded) {
    if (pooled || faces.length === 2) {
      // Dropping the middle dice leaves the same two as a single weapon has.
      const [high, low] = [Math.max(...faces), Math.min(...faces)];
      ways.push(readingOf(hand, high, low));
      if (high !== low) ways.push(readingOf(hand, low, high));
      continue;
    }
    const others = facesOfHand(faces, hands - 1 - hand, hands);
    for (const face of facesOfHand(faces, hand, hands)) {
      const isAlone = hands === 1 && faces.indexOf(face) === faces.lastIndexOf(face);
      for (const other of others)
        if (other !== face || !isAlone) ways.push(readingOf(hand, face, other));
    }
  }
  return ways;
}

/** More rolls than this would fill the memory before any solver could refuse them. */
const MOST_OUTCOMES = 500_000;

/** The rolls that differ in how they can be read. */
function outcomes({ sides, hands, pooled }: Throwing): Outcome[] {
  if (pooled) return diceOutcomes(sides, (faces) => `${Math.min(...faces)}-${Math.max(...faces)}`);
  if (hands === 1) return diceOutcomes(sides, (faces) => faces.toSorted((a, b) => a - b).join());
  const ofHand = (dice: readonly number[]): Outcome[] =>
    diceOutcomes(dice, (faces) => facesOfHand(faces, 0, 1).join());
  const firsts = ofHand(sides.slice(0, sides.length / 2));
  const seconds = ofHand(sides.slice(sides.length / 2));
  if (firsts.length * seconds.length > MOST_OUTCOMES) {
    throw new InputError(
      `${makeDice({ sides, modifier: 0 })} can be read in too many ways to list them.`,
    );
  }
  return firsts.flatMap((first) =>
    seconds.map(({ faces, weight }) => ({
      faces: [...first.faces, ...faces],
      weight: first.weight * weight,
    })),
  );
}

const rolls = remembering(
  100,
  (_key, throwing: Throwing) =>
    new Roll(
      throwing.sides,
      () => outcomes(throwing),
      (faces) => readings(throwing, faces),
    ),
);

/** A weapon with no uses left can still give the Defense, so `loaded` names those that can attack. */
export function weaponRoll(loadout: Loadout, loaded: readonly number[]): Roll {
  const throwing = {
    sides: loadout.dice.sides,
    hands: loadout.weapons.length,
    pooled: isPooled(loadout),
    loaded,
  };
  return rolls(JSON.stringify(throwing), throwing);
}
