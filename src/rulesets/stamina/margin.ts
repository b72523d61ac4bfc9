/** The sums of an exchange. */
import type { Blow } from '../../combat/fight.ts';
import { sure } from '../../combat/tasks.ts';
import { at } from '../../core/lists.ts';
import type { Fight, Fighter, Stamina, StaminaOutcome, Total } from './game.ts';
import type { StaminaOptions } from './sheet.ts';

/** What an attacker adds to its die, before any stamina. */
export const attackBonus = (fight: Fight, attacker: Fighter): number =>
  attacker.sheet.attackBonus + sure(fight.attack).table.accuracy;

/** What a defender adds to its die, besides its defense bonus. */
export const guardOf = (active: boolean, spend: number, options: StaminaOptions): number =>
  active ? options.activeDefenseBonus + spend : 0;

/** The damage column that a margin falls in; null for a miss. */
export function bandOf(margin: number, bands: readonly number[]): number | null {
  let band = bands.length - 1;
  while (band >= 0 && margin < at(bands, band)) band--;
  return band < 0 ? null : band;
}

/** What a fighter takes off damage of a type. Below 0 it is a weakness. */
export const resistance = ({ sheet: { resist } }: Fighter, type: string | undefined): number =>
  type !== undefined && Object.hasOwn(resist, type) ? (resist[type] ?? 0) : 0;

/** The margin picks the damage. Resistance lowers it, never below 0, before any rule adds. */
export function outcome(
  fight: Fight,
  blow: Blow<Stamina>,
  _attacker: Fighter,
  target: Fighter,
): StaminaOutcome {
  const margin = blow.strength + blow.attack - blow.defense;
  const band = bandOf(margin, fight.options.bands);
  if (band === null) return { margin, band, hits: false, damage: 0 };
  const { table } = sure(fight.attack);
  const dealt = Math.max(0, at(table.damage, band) - resistance(target, table.type));
  return { margin, band, hits: true, damage: Math.max(0, dealt + blow.damage) };
}

/** The two sums as far as they go, for people to read. A die that is not yet rolled counts as 0. */
export function totalsOf(fight: Fight): { attack: Total; defense: Total } {
  const { blow, options, active, extra, spend, attackFace, defenseFace } = fight;
  const attack = attackBonus(fight, sure(blow.attacker)) + blow.attack;
  const defense = sure(blow.target).sheet.defenseBonus + blow.defense;
  const [unpaid, paid] = [guardOf(active, 0, options), guardOf(active, spend, options)];
  return {
    attack: totalOf(attackFace, attack, extra),
    defense: totalOf(defenseFace, defense + unpaid, paid - unpaid),
  };
}

const totalOf = (face: number, bonus: number, stamina: number): Total => ({
  face,
  bonus,
  stamina,
  total: face + bonus + stamina,
});

/** The chance of a margin of `least` or more, when the attacker adds `edge` more than its target. */
export function chanceOfMargin(least: number, edge: number, die: number): number {
  // The difference of two dice has a triangular spread, and `gap` is the least that will do.
  const gap = least - edge;
  const rows = gap > 0 ? die - gap : die + gap - 1;
  const corner = rows <= 0 ? 0 : (rows * (rows + 1)) / (2 * die * die);
  return gap > 0 ? corner : 1 - corner;
}
