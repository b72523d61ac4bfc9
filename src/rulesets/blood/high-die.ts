import type { Tactic } from '../../combat/declaration.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Blood } from './game.ts';

/**
 * Always attacks the foe with the least HP, takes no action and accepts every rule at its dearest. With one weapon
 * the higher die attacks; with two, the highest Attack, and then the best Defense.
 */
export const highDie: Tactic<Blood> = {
  ignoresHp: true,
  appeal(_fight, fighter, pick, target) {
    switch (pick.kind) {
      case 'assign':
        return fighter.grip.held.length === 1
          ? pick.attackFace
          : pick.attack * (LIMITS.hp + 1) + pick.defense;
      case 'attack':
      case 'reach':
        return pick.target === null ? -Infinity : -target.hp;
      case 'pay':
        return pick.amount;
      default:
        return pick.kind === 'accept' ? 1 : -Infinity;
    }
  },
};
