import { fighterNamed } from '../../../core/fighters.ts';
import { attackBonus, chanceOfMargin, defenseBonus } from '../../../rulesets/stamina/margin.ts';
import type { Exchange } from '../../../rulesets/stamina/state.ts';
import type { StaminaView } from '../../../rulesets/stamina/view.ts';

export type Clash = Omit<Exchange, 'attackFace'>;

/** What each side adds to its die, before any stamina. */
export function bonusesOf(fight: StaminaView, clash: Clash): { attack: number; defense: number } {
  const buildOf = (name: string) => fighterNamed(fight.fighters, name).build;
  return {
    attack: attackBonus(buildOf(clash.attacker), clash.attack.table),
    defense: defenseBonus(buildOf(clash.target), clash.active, fight.options),
  };
}

export function chanceToHit(fight: StaminaView, clash: Clash): number {
  const { attack, defense } = bonusesOf(fight, clash);
  return chanceOfMargin(1, attack + clash.extra - defense - clash.spend, fight.options.die);
}
