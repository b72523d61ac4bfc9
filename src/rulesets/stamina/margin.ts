import { type Blow, type Changes, NO_CHANGES } from '../../abilities/state.ts';
import { at } from '../../core/lists.ts';
import type { StaminaOptions } from './schema.ts';
import type { Build } from './state.ts';
import type { StaminaWeapon } from './weapons.ts';

/** What an attacker adds to its die, before any `extra`. */
export const attackBonus = (attacker: Build, weapon: StaminaWeapon): number =>
  attacker.attackBonus + weapon.accuracy;

/** What spending this much adds to a defense, where 0 is a basic one. */
export const guardOf = (spend: number, options: StaminaOptions): number =>
  spend === 0 ? 0 : options.activeDefenseBonus + spend;

/** What a defender adds to its die, before any `spend`. */
export const defenseBonus = (target: Build, active: boolean, options: StaminaOptions): number =>
  target.defenseBonus + (active ? options.activeDefenseBonus : 0);

/** The damage column that a margin falls in; null for a miss. */
export function bandOf(margin: number, bands: readonly number[]): number | null {
  const band = bands.findLastIndex((least) => margin >= least);
  return band < 0 ? null : band;
}

/** What a fighter takes off damage of a type. Below 0 it is a weakness. */
export const resistance = ({ resist }: Build, { type }: Pick<StaminaWeapon, 'type'>): number =>
  type !== undefined && Object.hasOwn(resist, type) ? (resist[type] ?? 0) : 0;

/** The damage of a hit in one column. Resistance lowers it, never below 0, before any rule adds. */
export const hitDamage = (listed: number, resisted: number, added = 0): number =>
  Math.max(0, Math.max(0, listed - resisted) + added);

export const damageDealt = (weapon: StaminaWeapon, band: number, target: Build): number =>
  hitDamage(at(weapon.damage, band), resistance(target, weapon));

/** From this margin up, the attacker keeps the initiative. */
export const LEAST_MARGIN_TO_KEEP = 0;

export interface BlowOutcome {
  readonly margin: number;
  /** The damage column; null for a miss. */
  readonly band: number | null;
  readonly damage: number;
  /** Whether the defender takes the initiative, unless a rule says otherwise. */
  readonly turned: boolean;
}

/** The margin that rules make of the attack's `lead` over the defense. */
export const marginOf = (lead: number, changes: Changes): number =>
  lead + changes.attack - changes.defense;

/** What an attack does when its total is `lead` more than the defense's. */
export function blowOutcome(
  lead: number,
  weapon: StaminaWeapon,
  target: Build,
  bands: readonly number[],
  changes: Changes = NO_CHANGES,
): BlowOutcome {
  const margin = marginOf(lead, changes);
  const band = bandOf(margin, bands);
  const damage =
    band === null
      ? 0
      : hitDamage(at(weapon.damage, band), resistance(target, weapon), changes.damage);
  return { margin, band, damage, turned: margin < LEAST_MARGIN_TO_KEEP };
}

/** The chance of a margin of `least` or more, when the attacker adds `edge` more than its target. */
export function chanceOfMargin(least: number, edge: number, die: number): number {
  // The difference of two dice has a triangular spread, and `gap` is the least that will do.
  const gap = least - edge;
  const rows = gap > 0 ? die - gap : die + gap - 1;
  const corner = rows <= 0 ? 0 : (rows * (rows + 1)) / (2 * die * die);
  return gap > 0 ? corner : 1 - corner;
}

/** Whether a blow hits, and by how much, once its `attack` and `attacked` rules have fired. */
export function judge(
  { base, changes }: Blow,
  bands: readonly number[],
): { hits: boolean; margin: number } {
  const margin = marginOf(base, changes);
  return { hits: bandOf(margin, bands) !== null, margin };
}
