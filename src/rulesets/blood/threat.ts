import { FELLING } from '../../abilities/prospects.ts';
import type { Changes } from '../../abilities/state.ts';
import { diceMoments } from '../../core/dice.ts';
import { at, range, sum } from '../../core/lists.ts';
import { blowOutcome } from './blows.ts';
import { isMonster, type Loadout } from './loadout.ts';
import { FACES, isRanged } from './weapons.ts';

/** A rough idea of what a loadout does in a turn, which is quick to reckon with. */
export interface Threat {
  /** Some likely Attacks, and the chance of each. */
  readonly attacks: readonly number[];
  readonly chances: readonly number[];
  readonly meanAttack: number;
  /** Which of its weapons usually gives the Attack. */
  readonly hand: number;
  /** The Defense that it usually takes, to the nearest point. */
  readonly guard: number;
  /** Its Aim on each face; all 0 unless it shoots. */
  readonly aims: readonly number[];
}

const SIDES = range(1, FACES);
const AT_ONCE = SIDES.map(() => 0);
const EVEN = SIDES.map(() => 1 / FACES);

/** The chance of each face of a table's die, as the higher of two. */
const higherOfTwo = ({ length }: readonly number[]): number[] =>
  range(1, length).map((face) => (2 * face - 1) / length ** 2);

const threats = new WeakMap<Loadout, Threat>();

export function threatOf(loadout: Loadout): Threat {
  let threat = threats.get(loadout);
  if (threat === undefined) {
    threat = isMonster(loadout) ? monsterThreat(loadout) : weaponThreat(loadout);
    threats.set(loadout, threat);
  }
  return threat;
}

const weighted = (row: readonly number[], chances: readonly number[]): number =>
  sum(row.map((number, index) => number * at(chances, index)));

/** Evenly spaced, with the mean and the spread of the dice: for a d6, its very faces. */
function monsterThreat({ dice }: Loadout): Threat {
  const { mean: meanAttack, variance } = diceMoments(dice);
  const step = Math.sqrt(variance / ((FACES ** 2 - 1) / 12));
  const attacks = SIDES.map((face) => Math.round(meanAttack + step * (face - (FACES + 1) / 2)));
  return {
    attacks,
    chances: EVEN,
    meanAttack: Math.max(0, meanAttack),
    hand: 0,
    guard: 0,
    aims: AT_ONCE,
  };
}

/** The harder hitter attacks with the higher die. A second weapon has a good die to guard with. */
function weaponThreat({ weapons }: Loadout): Threat {
  const tables = weapons
    .map(({ table }, hand) => ({
      table,
      hand,
      meanAttack: weighted(table.attack, higherOfTwo(table.attack)),
    }))
    .sort((first, second) => second.meanAttack - first.meanAttack);
  const { table, hand, meanAttack } = at(tables, 0);
  const guarding = at(tables, tables.length - 1).table;
  const higher = higherOfTwo(guarding.attack);
  const guardDie = tables.length === 1 ? higher.toReversed() : higher;
  const guard = isRanged(guarding) ? 0 : Math.round(weighted(guarding.defense, guardDie));
  const aims = isRanged(table) ? table.aim : AT_ONCE;
  return {
    attacks: table.attack,
    chances: higherOfTwo(table.attack),
    meanAttack,
    hand,
    guard,
    aims,
  };
}

/** What a blow costs a fighter, in points of damage. */
export const harm = (damage: number, hp: number): number => (damage >= hp ? hp + FELLING : damage);

/** The mean harm of one attack on a fighter with this much Defense in all. */
export function likelyHarm(
  { attacks, chances }: Threat,
  defense: number,
  hp: number,
  changes?: Changes,
): number {
  let mean = 0;
  for (let face = 0; face < attacks.length; face++) {
    mean +=
      (chances[face] ?? 0) * harm(blowOutcome(attacks[face] ?? 0, defense, changes).damage, hp);
  }
  return mean;
}

/** The chance that one attack deals this much or more. */
export function chanceToDeal(
  { attacks, chances }: Threat,
  damage: number,
  defense: number,
): number {
  let chance = 0;
  for (let face = 0; face < attacks.length; face++) {
    if (blowOutcome(attacks[face] ?? 0, defense).damage >= damage) chance += chances[face] ?? 0;
  }
  return chance;
}

/** The chance that its attack lands before a shot that is due `lag` counts after its turn. */
export function chanceToOutrun({ aims }: Threat, lag: number): number {
  let faces = 0;
  for (const aim of aims) if (aim === 0 || -aim < lag) faces++;
  return faces / aims.length;
}
