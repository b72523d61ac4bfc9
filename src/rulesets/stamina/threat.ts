import {
  attackBonus,
  chanceOfMargin,
  defenseBonus,
  hitDamage,
  LEAST_MARGIN_TO_KEEP,
  resistance,
} from './margin.ts';
import { DEFAULT_HP, type StaminaOptions } from './schema.ts';
import type { SeenStaminaFighter } from './view.ts';
import type { StaminaWeapon } from './weapons.ts';

/** What taking all of a fighter's HP but the last is worth, beside 1 for felling it. */
const WOUNDS = 0.6;

/** One attack against one target, as a bot sizes it up. */
export interface Threat {
  readonly damage: readonly number[];
  readonly bands: readonly number[];
  readonly die: number;
  /** How much more the attacker adds to its die than the target does, before any stamina. */
  readonly edge: number;
  readonly hp: number;
  /** What the target's resistance takes off a hit. */
  readonly resisted: number;
}

export const threatOf = (
  attacker: SeenStaminaFighter,
  weapon: StaminaWeapon,
  target: SeenStaminaFighter,
  options: StaminaOptions,
): Threat => ({
  damage: weapon.damage,
  bands: options.bands,
  die: options.die,
  edge: attackBonus(attacker.build, weapon) - defenseBonus(target.build, false, options),
  hp: target.hp ?? DEFAULT_HP,
  resisted: resistance(target.build, weapon),
});

/**
 * The mean harm done, from 0 for none to 1 for felling the target.
 * A `swing` is the extra, less all that an active defense adds.
 */
export function harmOf({ damage, bands, die, edge, hp, resisted }: Threat, swing: number): number {
  let mean = 0;
  let below = 0;
  for (let band = 0; band < bands.length && below < 1; band++) {
    const dealt = hitDamage(damage[band] ?? 0, resisted);
    const harm = dealt >= hp ? 1 : (WOUNDS * dealt) / hp;
    mean += (harm - below) * chanceOfMargin(bands[band] ?? 0, edge + swing, die);
    below = harm;
  }
  return mean;
}

/** The chance that the attacker keeps the initiative. */
export const chanceToKeep = ({ edge, die }: Threat, swing: number): number =>
  chanceOfMargin(LEAST_MARGIN_TO_KEEP, edge + swing, die);

export const cheapestAttack = ({ build }: SeenStaminaFighter): StaminaWeapon =>
  build.attacks.reduce((least, next) => (next.table.cost < least.table.cost ? next : least)).table;

/** The harm of a fighter's cheapest attack, with no extra, against an active defense if `guarded`. */
export const usualHarm = (
  attacker: SeenStaminaFighter,
  target: SeenStaminaFighter,
  guarded: boolean,
  options: StaminaOptions,
): number =>
  harmOf(
    threatOf(attacker, cheapestAttack(attacker), target, options),
    guarded ? -options.activeDefenseBonus : 0,
  );
