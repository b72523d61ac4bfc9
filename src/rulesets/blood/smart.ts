import { fighterNamed } from '../../core/fighters.ts';
import { indexOfBest } from '../../core/lists.ts';
import type { Bot } from '../../core/ruleset.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import { damageDealt } from './blows.ts';
import type { BloodGame } from './game.ts';
import type { Assignment } from './loadout.ts';
import { DEFAULT_HP } from './schema.ts';
import type { SeenBloodFighter } from './view.ts';

/** What a point of Defense or Aim, and a felled foe, are worth in points of damage. */
const DEFENSE_WORTH = 0.9;
const AIM_WORTH = 0.1;
const KILL_WORTH = 20;

export const smart = (targeting: Targeting): Bot<BloodGame> => ({
  choose(view, ask) {
    const self = fighterNamed(view.fighters, ask.fighter);
    const { turn } = view;
    return indexOfBest(ask.options, (pick) => {
      if (pick.kind === 'assign' && turn?.stage === 'assign') {
        return worth(pick, fighterNamed(view.fighters, turn.target));
      }
      if (pick.kind !== 'attack') return -Infinity;
      const target = fighterNamed(view.fighters, pick.target);
      const toughness = (target.hp ?? DEFAULT_HP) + 2 * (target.defense + target.baseDefense);
      return ordersFavour(targeting, self.lastAttacker, target) - toughness;
    });
  },
});

function worth(way: Assignment, target: SeenBloodFighter): number {
  const hp = target.hp ?? DEFAULT_HP;
  const damage = Math.min(hp, damageDealt(way.attack, target));
  const kill = damage === hp ? KILL_WORTH : 0;
  return damage + kill + DEFENSE_WORTH * way.defense + AIM_WORTH * (way.aim ?? 0);
}
