import { fighterNamed } from '../../core/fighters.ts';
import { indexOfBest } from '../../core/lists.ts';
import type { Bot } from '../../core/ruleset.ts';
import { ordersFavour, type Targeting } from '../targeting.ts';
import type { StaminaGame } from './game.ts';
import { DEFAULT_HP } from './schema.ts';

export const smart = (targeting: Targeting): Bot<StaminaGame> => ({
  choose(view, ask, random) {
    const self = fighterNamed(view.fighters, ask.fighter);
    const whim = random.below(3);
    return indexOfBest(ask.options, (pick) => {
      switch (pick.kind) {
        case 'bid':
          return -Math.abs(pick.amount + 2 * whim - 1);
        case 'attack': {
          const target = fighterNamed(view.fighters, pick.target);
          const toughness = (target.hp ?? DEFAULT_HP) + target.stamina / 2;
          return ordersFavour(targeting, self.lastAttacker, target) - toughness;
        }
        case 'cede':
          return -Infinity;
        case 'defend':
          return Number(pick.active);
        case 'extra':
        case 'spend':
          return -Math.abs(pick.amount - 1 - whim);
      }
    });
  },
});
