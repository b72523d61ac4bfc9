import { abilityNode, isBusy } from '../../abilities/interpreter.ts';
import { takeAction } from '../../abilities/offers.ts';
import type { ActionPick } from '../../abilities/picks.ts';
import { resumeAt } from '../../abilities/schedule.ts';
import { ruleOf } from '../../abilities/state.ts';
import { winnerAmong } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { type Answer, type Ask, facesOf, type Node, picksOf } from '../../core/ruleset.ts';
import { bidAsks, bidOrder, revealBids, tieDice } from './bid.ts';
import {
  commit,
  commitAsks,
  declareAttack,
  declareDefense,
  defenseOptions,
  rollAttack,
  rollDefense,
} from './exchange.ts';
import { cede, holderOptions, openRound } from './initiative.ts';
import type { Fight, StaminaPick, StaminaState } from './state.ts';

const decision = (ask: Ask<StaminaPick>): Node<StaminaPick> => ({ kind: 'decision', asks: [ask] });

export function node(state: StaminaState): Node<StaminaPick> {
  const { phase } = state;
  if (phase.stage !== 'over' && isBusy(state)) return abilityNode(state);
  switch (phase.stage) {
    case 'over':
      return { kind: 'end', winner: winnerAmong(state.fighters) };
    case 'bid':
      return { kind: 'simultaneous', asks: bidAsks(state) };
    case 'lot':
      return { kind: 'roll', fighter: null, purpose: 'lot', dice: tieDice(state) };
    case 'hold': {
      const options = holderOptions(state, phase.holder, phase.mustAttack, phase.mustCede);
      return decision({ fighter: phase.holder, kind: 'action', options });
    }
    case 'defense':
      return decision({
        fighter: phase.exchange.target,
        kind: 'defense',
        options: defenseOptions(state, phase.exchange),
      });
    case 'commit': {
      const asks = commitAsks(state, phase.exchange);
      return asks.length === 1 ? decision(at(asks, 0)) : { kind: 'simultaneous', asks };
    }
    case 'attack-roll': {
      const fighter = phase.exchange.attacker;
      return { kind: 'roll', fighter, purpose: 'attack', dice: [state.options.die] };
    }
    case 'defense-roll': {
      const fighter = phase.exchange.target;
      return { kind: 'roll', fighter, purpose: 'defense', dice: [state.options.die] };
    }
  }
}

export function answerNode(fight: Fight, answer: Answer<StaminaPick>): void {
  const { phase } = fight.state;
  switch (phase.stage) {
    case 'over':
      throw new TypeError('The fight is over.');
    case 'bid':
      revealBids(fight, picksOf(answer));
      return;
    case 'lot':
      fight.state.order = bidOrder(fight.state, facesOf(answer));
      openRound(fight);
      return;
    case 'hold': {
      const pick = at(picksOf(answer), 0);
      if (pick.kind === 'attack') declareAttack(fight, phase.holder, pick.weapon, pick.target);
      else if (pick.kind === 'cede') cede(fight, phase.holder, pick.to);
      else if (pick.kind === 'action') act(fight, phase.holder, pick);
      else throw new TypeError('The holder must attack, act or cede.');
      return;
    }
    case 'defense': {
      const pick = at(picksOf(answer), 0);
      if (pick.kind !== 'defend') throw new TypeError('The target must declare a defense.');
      declareDefense(fight, phase.exchange, pick.active, pick.ability);
      return;
    }
    case 'commit':
      commit(fight, phase.exchange, picksOf(answer));
      return;
    case 'attack-roll':
      rollAttack(fight, phase.exchange, at(facesOf(answer), 0));
      return;
    case 'defense-roll':
      rollDefense(fight, phase.exchange, at(facesOf(answer), 0));
      return;
  }
}

/** The holder keeps the initiative, and past cedes are forgotten as after an attack. */
function act({ state }: Fight, holder: string, pick: ActionPick): void {
  const { abilities } = state;
  if (!abilities) throw new TypeError('A fight without abilities has no actions.');
  state.ceded = [];
  state.phase = { stage: 'hold', holder, mustAttack: false };
  abilities.refund = { fighter: holder, most: (ruleOf(abilities, pick).cost ?? 1) - 1 };
  takeAction(abilities, holder, pick);
  abilities.queue.push(resumeAt('after-action'));
}
