import { at } from '../../core/lists.ts';
import { attackBonus, chanceOfMargin, damageDealt, defenseBonus } from './margin.ts';
import { DEFAULT_HP, type StaminaOptions } from './schema.ts';
import type { SeenStaminaFighter } from './view.ts';
import type { StaminaWeapon } from './weapons.ts';

/** What taking all of a fighter's HP but the last is worth, beside 1 for felling it. */
const WOUNDS = 0.6;

/**
 * One attack against one target, as a bot sizes it up.
 * A `swing` is the extra, less all that an active defense adds.
 */
export class Threat {
  private readonly weapon: StaminaWeapon;
  private readonly options: StaminaOptions;
  private readonly edge: number;
  private readonly hp: number;
  /** What the target's resistance takes off a hit. */
  private readonly resisted: number;

  constructor(
    attacker: SeenStaminaFighter,
    weapon: StaminaWeapon,
    target: SeenStaminaFighter,
    options: StaminaOptions,
  ) {
    const top = weapon.damage.length - 1;
    this.weapon = weapon;
    this.options = options;
    this.edge = attackBonus(attacker.build, weapon) - defenseBonus(target.build, false, options);
    this.hp = target.hp ?? DEFAULT_HP;
    this.resisted = (weapon.damage[top] ?? 0) - damageDealt(weapon, top, target.build);
  }

  /** The mean harm done, from 0 for none to 1 for felling the target. */
  harm(swing: number): number {
    const { hp, weapon } = this;
    const { bands, die } = this.options;
    let mean = 0;
    let below = 0;
    for (let band = 0; band < bands.length && below < 1; band++) {
      const damage = Math.max(0, (weapon.damage[band] ?? 0) - this.resisted);
      const harm = damage >= hp ? 1 : (WOUNDS * damage) / hp;
      mean += (harm - below) * chanceOfMargin(bands[band] ?? 0, this.edge + swing, die);
      below = harm;
    }
    return mean;
  }

  /** The chance that the attacker keeps the initiative. */
  keeps(swing: number): number {
    return chanceOfMargin(0, this.edge + swing, this.options.die);
  }
}

export function cheapestAttack({ build }: SeenStaminaFighter): StaminaWeapon {
  let weapon = at(build.attacks, 0).table;
  for (const { table } of build.attacks) if (table.cost < weapon.cost) weapon = table;
  return weapon;
}

/** The harm of a fighter's cheapest attack, with no extra, against an active defense if `guarded`. */
export const usualHarm = (
  attacker: SeenStaminaFighter,
  target: SeenStaminaFighter,
  guarded: boolean,
  options: StaminaOptions,
): number =>
  new Threat(attacker, cheapestAttack(attacker), target, options).harm(
    guarded ? -options.activeDefenseBonus : 0,
  );
