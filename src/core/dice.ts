import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { at, range, sum } from './lists.ts';
import type { Random } from './random.ts';

/** Dice to add up, such as `2d4+1`. */
export interface Dice {
  /** The number of sides of each die. */
  readonly sides: readonly number[];
  readonly modifier: number;
}

/** One way that a roll can fall. The weights of all its outcomes add up to 1. */
export interface Outcome {
  readonly faces: readonly number[];
  readonly weight: number;
}

const TERM = /([+-]?)(?:(\d*)d(\d+)|(\d+))/gy;
const LONGEST_EXPRESSION = 1_000;

/** Reads `1d6`, `d20`, `2d4 + 1` or `1d8+1d6-2`. A plain number is a roll of no dice. */
export function parseDice(text: string): Dice {
  const expression = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?([+d-]) ?/g, '$1')
    .trim();
  const terms = expression.length > LONGEST_EXPRESSION ? [] : [...expression.matchAll(TERM)];
  const unsigned = terms.slice(1).some((term) => term[1] === '');
  if (terms.length === 0 || unsigned || terms.map((term) => term[0]).join('') !== expression) {
    const shown = text.slice(0, LIMITS.nameLength);
    throw new InputError(`"${shown}" is not a dice roll. Write it like 1d6 or 2d4+1.`);
  }
  const sides: number[] = [];
  let modifier = 0;
  for (const [, sign, count, size, number] of terms) {
    if (number !== undefined) {
      modifier += Number(`${sign}${number}`);
      continue;
    }
    const dice = Number(count || 1);
    if (sign === '-') throw new InputError('Dice can only be added. Subtract a number instead.');
    if (dice < 1 || sides.length + dice > LIMITS.dice) {
      throw new InputError(`A roll has from 1 to ${LIMITS.dice} dice.`);
    }
    if (Number(size) < 1 || Number(size) > LIMITS.sides) {
      throw new InputError(`A die has from 1 to ${LIMITS.sides} sides.`);
    }
    sides.push(...range(1, dice).map(() => Number(size)));
  }
  if (Math.abs(modifier) > LIMITS.hp) {
    throw new InputError(`A roll can add or subtract at most ${LIMITS.hp}.`);
  }
  return { sides, modifier };
}

export function makeDice({ sides, modifier }: Dice): string {
  const dice = [...new Set(sides)]
    .map((size) => `${sides.filter((other) => other === size).length}d${size}`)
    .join('+');
  if (dice === '') return String(modifier);
  return modifier === 0 ? dice : `${dice}${modifier > 0 ? '+' : ''}${modifier}`;
}

export const rollDice = (sides: readonly number[], random: Random): number[] =>
  sides.map((size) => 1 + random.below(size));

export const diceTotal = (dice: Dice, faces: readonly number[]): number =>
  sum(faces) + dice.modifier;

/** Refuses faces that these dice cannot show. */
export function checkFaces(sides: readonly number[], faces: readonly number[]): void {
  if (faces.length !== sides.length) {
    const dice = makeDice({ sides, modifier: 0 });
    throw new InputError(`This roll is ${dice}: give ${sides.length}, not ${faces.length}, faces.`);
  }
  sides.forEach((size, index) => {
    const face = at(faces, index);
    if (!Number.isInteger(face) || face < 1 || face > size) {
      throw new InputError(`Die ${index + 1} is a d${size}: it shows 1 to ${size}, not ${face}.`);
    }
  });
}

/**
 * The ways that dice can fall. Rolls with the same `likeness` are merged after each die, and one
 * of them stands for all: so `sum` lists the totals of 10d6 without visiting every roll.
 */
export function diceOutcomes(
  sides: readonly number[],
  likeness: (faces: readonly number[]) => string | number = String,
): Outcome[] {
  let outcomes: Outcome[] = [{ faces: [], weight: 1 }];
  for (const size of sides) {
    const merged = new Map<string | number, Outcome>();
    for (const outcome of outcomes) {
      for (let face = 1; face <= size; face++) {
        const faces = [...outcome.faces, face];
        const key = likeness(faces);
        const alike = merged.get(key) ?? { faces, weight: 0 };
        merged.set(key, { faces: alike.faces, weight: alike.weight + outcome.weight / size });
      }
    }
    outcomes = [...merged.values()];
  }
  return outcomes;
}
