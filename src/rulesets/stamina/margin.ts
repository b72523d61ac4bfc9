import { at } from '../../core/lists.ts';
import type { StaminaOptions } from './schema.ts';
import type { Build } from './state.ts';
import type { StaminaWeapon } from './weapons.ts';

/** What an attacker adds to its die, before any `extra`. */
export const attackBonus = (attacker: Build, weapon: StaminaWeapon): number =>
  attacker.attackBonus + weapon.accuracy;

/** What a defender adds to its die, before any `spend`. */
export const defenseBonus = (target: Build, active: boolean, options: StaminaOptions): number =>
  target.defenseBonus + (active ? options.activeDefenseBonus : 0);

/** The damage column that a margin falls in; null for a miss. */
export function bandOf(margin: number, bands: readonly number[]): number | null {
  const band = bands.findLastIndex((least) => margin >= least);
  return band < 0 ? null : band;
}

export const resistance = ({ resist }: Build, { type }: StaminaWeapon): number =>
  type !== undefined && Object.hasOwn(resist, type) ? (resist[type] ?? 0) : 0;

/** Resistance lowers damage of its type, never below 0. */
export const damageDealt = (weapon: StaminaWeapon, band: number, target: Build): number =>
  Math.max(0, at(weapon.damage, band) - resistance(target, weapon));

/** The chance of a margin of `least` or more, when the attacker adds `edge` more than its target. */
export function chanceOfMargin(least: number, edge: number, die: number): number {
  // The difference of two dice has a triangular spread, and `gap` is the least that will do.
  const gap = least - edge;
  const rows = gap > 0 ? die - gap : die + gap - 1;
  const corner = rows <= 0 ? 0 : (rows * (rows + 1)) / (2 * die * die);
  return gap > 0 ? corner : 1 - corner;
}
