import { isRuleAsk, plainAnswer } from '../../abilities/picks.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { LIMITS } from '../../core/limits.ts';
import { indexOfBest } from '../../core/lists.ts';
import type { Bot } from '../../core/ruleset.ts';
import type { BloodGame } from './game.ts';
import type { Assignment } from './loadout.ts';

/** With one weapon the higher die attacks; with two, the highest Attack, then the best Defense. */
export const highDieAppeal = (way: Assignment, hands: number): number =>
  hands === 1 ? way.attackFace : way.attack * (LIMITS.hp + 1) + way.defense;

/** Always attacks the foe with the least HP, and gives the higher die to Attack. It takes no action. */
export const highDie: Bot<BloodGame> = {
  fixed: true,
  ignoresHp: true,
  choose(view, ask) {
    if (isRuleAsk(ask)) return plainAnswer(view, ask);
    const hands = fighterNamed(view.fighters, ask.fighter).loadout.weapons.length;
    return indexOfBest(ask.options, (pick) => {
      if (pick.kind === 'assign') return highDieAppeal(pick, hands);
      if (pick.kind === 'attack') return -(fighterNamed(view.fighters, pick.target).hp ?? 0);
      return -Infinity;
    });
  },
};
