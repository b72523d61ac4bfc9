import type { Dice, Pool } from './dice-text.ts';
import { InputError } from './errors.ts';
import { at, range, sum } from './lists.ts';
import type { Random } from './random.ts';

export { type Dice, fromVersion1Dice, parseDice } from './dice-text.ts';

/** One way that a roll can fall. The weights of all its outcomes add up to 1. */
export interface Outcome {
  readonly faces: readonly number[];
  readonly weight: number;
}

const poolAt = ({ pools }: Dice, index: number): Pool | undefined =>
  pools?.find(({ first, count }) => index >= first && index < first + count);

/** The sides of the dice that always count. */
const plainSides = (dice: Dice): number[] => dice.sides.filter((_, index) => !poolAt(dice, index));

export function makeDice(dice: Dice): string {
  const plain = plainSides(dice);
  const terms = dice.sides.flatMap((size, index) => {
    const pool = poolAt(dice, index);
    if (pool) {
      const keep = pool.keeps === 'highest' ? 'kh' : 'kl';
      return index === pool.first ? [`${pool.count}d${size}${keep}${pool.kept}`] : [];
    }
    const first = dice.sides.findIndex((other, place) => other === size && !poolAt(dice, place));
    return index === first ? [`${plain.filter((other) => other === size).length}d${size}`] : [];
  });
  const { modifier } = dice;
  if (terms.length === 0) return String(modifier);
  return `${terms.join('+')}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

export function rollDice(sides: readonly number[], random: Random): number[] {
  const faces: number[] = [];
  for (const size of sides) faces.push(1 + random.below(size));
  return faces;
}

export function diceTotal(dice: Dice, faces: readonly number[]): number {
  let total = sum(faces) + dice.modifier;
  for (const { first, count, kept, keeps } of dice.pools ?? []) {
    const rising = faces.slice(first, first + count).sort((a, b) => a - b);
    total -= sum(keeps === 'highest' ? rising.slice(0, count - kept) : rising.slice(kept));
  }
  return total;
}

/** The least and the most that the dice can come to. */
export const diceBounds = (dice: Dice): { readonly least: number; readonly most: number } => ({
  least: diceTotal(
    dice,
    dice.sides.map(() => 1),
  ),
  most: diceTotal(dice, dice.sides),
});

/** The mean and the variance of the total. */
export function diceMoments(dice: Dice): { readonly mean: number; readonly variance: number } {
  const plain = plainSides(dice);
  let mean = dice.modifier + sum(plain.map((size) => (size + 1) / 2));
  let variance = sum(plain.map((size) => size ** 2 - 1)) / 12;
  for (const pool of dice.pools ?? []) {
    const totals = poolTotals(pool, at(dice.sides, pool.first));
    const poolMean = sum(totals.map(({ total, weight }) => total * weight));
    mean += poolMean;
    variance += sum(totals.map(({ total, weight }) => (total - poolMean) ** 2 * weight));
  }
  return { mean, variance };
}

/** One roll for each total that the dice can come to, with the chance of that total. */
export function totalOutcomes(dice: Dice): Outcome[] {
  let outcomes: Total[] = [{ total: 0, faces: [], weight: 1 }];
  dice.sides.forEach((size, index) => {
    const pool = poolAt(dice, index);
    if (pool && index > pool.first) return;
    const additions = pool
      ? poolTotals(pool, size)
      : range(1, size).map((face) => ({ total: face, faces: [face], weight: 1 / size }));
    const merged = new Map<number, Total>();
    for (const outcome of outcomes) {
      for (const addition of additions) {
        const total = outcome.total + addition.total;
        const alike = merged.get(total);
        const faces = alike?.faces ?? [...outcome.faces, ...addition.faces];
        const weight = (alike?.weight ?? 0) + outcome.weight * addition.weight;
        merged.set(total, { total, faces, weight });
      }
    }
    outcomes = [...merged.values()];
  });
  return outcomes.map(({ faces, weight }) => ({ faces, weight }));
}

interface Total extends Outcome {
  readonly total: number;
}

function poolTotals({ count, kept, keeps }: Pool, size: number): Total[] {
  const chances = chancesOfHighest(count, kept, size);
  return range(kept, kept * size).map((total) => ({
    total,
    // The kept dice share the total evenly, and the others show the worst face there is.
    faces: range(0, count - 1).map((die) =>
      die < kept ? Math.floor((total + die) / kept) : keeps === 'highest' ? 1 : size,
    ),
    // The lowest dice are the highest ones, turned over.
    weight: at(chances, keeps === 'highest' ? total : kept * (size + 1) - total),
  }));
}

/** The chance of each sum of the highest dice, found by asking how many show each face in turn. */
function chancesOfHighest(count: number, kept: number, size: number): Float64Array {
  const blank = (): Float64Array[] => range(0, kept).map(() => new Float64Array(kept * size + 1));
  // By the number of dice kept so far, then by their sum.
  let chances = blank();
  at(chances, 0)[0] = 1;
  for (let face = size; face >= 1; face--) {
    const next = blank();
    chances.forEach((sums, taken) => {
      binomial(count - taken, 1 / face).forEach((chance, showing) => {
        const more = Math.min(showing, kept - taken);
        const into = at(next, taken + more);
        for (let before = taken * face; before <= taken * size; before++) {
          const after = before + more * face;
          into[after] = at(into, after) + chance * at(sums, before);
        }
      });
    });
    chances = next;
  }
  return at(chances, kept);
}

/** The chance of each number of successes. */
function binomial(trials: number, chance: number): number[] {
  let ways = 1;
  return range(0, trials).map((successes) => {
    if (successes > 0) ways *= (trials - successes + 1) / successes;
    return ways * chance ** successes * (1 - chance) ** (trials - successes);
  });
}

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
 * of them stands for all: so `Math.max` lists the best of 10d6 without visiting every roll.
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
