/** What the fight waits for at each stage, and what the holder may do. */
import { attackerOf, targetOf } from '../../combat/blow.ts';
import type { Move, Question, Request } from '../../combat/fight.ts';
import { action } from '../../combat/offers.ts';
import { ask, roll } from '../../combat/requests.ts';
import { stepLater, sure } from '../../combat/tasks.ts';
import { askForBids, settleBids } from './bid.ts';
import {
  ATTACK_DIE,
  askForAmounts,
  attack,
  DEFENSE,
  DEFENSE_DIE,
  limitRefund,
} from './exchange.ts';
import type { Fight, Fighter, Stamina } from './game.ts';
import { canAttack, cede, cedeIfSpent, mayBeNamed, passOn, RANK_COST } from './initiative.ts';

/** One who has the duty to attack, and can afford to, is offered nothing else. */
const isBoundToAttack = (fight: Fight, holder: Fighter): boolean =>
  fight.mustAttack && canAttack(fight, holder);

const mayAct = (fight: Fight, holder: Fighter): boolean =>
  !fight.mustCede && !isBoundToAttack(fight, holder);

/** The holder keeps the initiative, and past cedes are forgotten as after an attack. */
function keepInitiative(fight: Fight): void {
  fight.ceded.clear();
  fight.mustAttack = false;
}

const act = action<Stamina>((fight, holder, { cost }) => {
  keepInitiative(fight);
  limitRefund(fight, holder, cost);
  stepLater(fight, 'after-action');
}, mayAct);

export const mayChangeRank = (fight: Fight, holder: Fighter): boolean =>
  holder.stamina >= RANK_COST && mayAct(fight, holder);

export function changedRank(fight: Fight, holder: Fighter): void {
  holder.stamina -= RANK_COST;
  keepInitiative(fight);
}

const cedeIt: Move<Stamina> = {
  offer(fight, holder, options) {
    if (isBoundToAttack(fight, holder)) return;
    const named = mayBeNamed(fight, holder);
    for (const other of named) options.add(other);
    if (named.length === 0) options.add();
  },
  pick: (_fight, holder, next) => ({ kind: 'cede', to: next === holder ? null : next.name }),
  then: (fight, holder, next) => cede(fight, holder, next === holder ? undefined : next),
};

const HOLD: Question<Stamina> = {
  kind: 'action',
  opensTurn: true,
  moves: [attack, act, cedeIt],
  words: (_fight, { name, stamina }) =>
    `${name} holds the initiative, with ${stamina} stamina. What does ${name} do?`,
};

const TURN_LOST: Question<Stamina> = { ...HOLD, opensTurn: false };

export function next(fight: Fight): Request | undefined {
  switch (fight.stage) {
    case 'bid':
      return askForBids(fight);
    case 'lot':
      return settleBids(fight);
    case 'hold': {
      const holder = sure(fight.actor);
      if (!holder.isInPlay) passOn(fight, holder.follower);
      else if (!cedeIfSpent(fight, holder)) return ask(holder, fight.mustCede ? TURN_LOST : HOLD);
      return undefined;
    }
    case 'defense':
      return ask(targetOf(fight), DEFENSE);
    case 'commit':
      return sure(askForAmounts(fight));
    case 'attack-roll':
      return roll(attackerOf(fight), ATTACK_DIE, attackerOf(fight).gear);
    case 'defense-roll':
      return roll(targetOf(fight), DEFENSE_DIE, targetOf(fight).gear);
  }
}
