/** How a fight runs on between one roll or pick and the next. */
import type { Host } from '../../abilities/host.ts';
import { isBusy, MOST_TASKS, runTask } from '../../abilities/interpreter.ts';
import { closeExchange } from '../../abilities/schedule.ts';
import { type AbilityDraft, hasAbilities, type TaskOf } from '../../abilities/state.ts';
import { withoutBlow } from '../../abilities/view.ts';
import { fighterNamed, isInPlay, isOver } from '../../core/fighters.ts';
import { revise } from '../draft.ts';
import { bidOrder, tieDice } from './bid.ts';
import { awaitAmounts, awaitDefense, countUse, deal, declareDefense } from './exchange.ts';
import {
  beginRound,
  cedeIfSpent,
  finish,
  hold,
  openRound,
  passOn,
  revealAndSeat,
} from './initiative.ts';
import { judge, resistance } from './margin.ts';
import type { Build, Fight } from './state.ts';

/** A step as the interpreter of abilities sees it, in a fight that has any. */
export function hostOf(fight: Fight): Host | undefined {
  const { state, events } = fight;
  if (!hasAbilities(state)) return undefined;
  const buildOf = (name: string): Build => fighterNamed(state.fighters, name).build;
  return {
    state,
    events,
    revise: (fighter) => revise(fight, fighter),
    judge: (blow) => judge(blow, state.options.bands),
    deal({ changes }) {
      const { phase } = state;
      if (!('exchange' in phase)) throw new TypeError('There is no exchange to deal a blow in.');
      deal(fight, phase.exchange, phase.exchange.defenseFace ?? 0, changes);
    },
    resume: (task) => resume(fight, state.abilities, task),
    resistance: ({ name }, type) => resistance(buildOf(name), { type }),
    reserve: ({ name }) => buildOf(name).reserve,
  };
}

function resume(fight: Fight, abilities: AbilityDraft, { step, fighter }: TaskOf<'step'>): void {
  const { state } = fight;
  const holder = state.phase.stage === 'hold' ? state.phase.holder : undefined;
  if (step === 'round') beginRound(fight);
  else if (step === 'exchange') resumeExchange(fight);
  else if (step === 'skip') {
    if (holder === undefined || holder !== fighter) return;
    state.phase = { stage: 'hold', holder, mustAttack: false, mustCede: true };
  } else {
    const next = abilities.nextHolder;
    closeExchange(abilities);
    if (step !== 'after-blow' || holder === undefined) return;
    if (next !== null && next !== holder && inPlay(fight, next)) hold(fight, next);
    else abilities.chain++;
  }
}

/** Runs the fight on until it needs a pick or a roll, or is over. */
export function advance(fight: Fight): void {
  const { state } = fight;
  const host = hostOf(fight);
  for (let tasks = 0; state.phase.stage !== 'over'; tasks++) {
    const { phase } = state;
    if (isOver(state.fighters) || tasks > MOST_TASKS) finish(fight);
    else if (host && isBusy(state)) {
      if (!runTask(host)) return;
      revealAndSeat(fight);
      cancelIfBroken(fight);
    } else if (phase.stage === 'lot' && tieDice(state).length === 0) {
      state.order = bidOrder(state, []);
      openRound(fight);
    } else if (phase.stage !== 'hold') return;
    else if (host && !inPlay(fight, phase.holder)) passOn(fight, phase.holder);
    else if (!cedeIfSpent(fight, phase.holder, phase.mustCede === true)) return;
  }
}

export const inPlay = ({ state }: Fight, name: string): boolean =>
  state.fighters.some((fighter) => fighter.name === name && isInPlay(fighter));

/** Asks for what an exchange needs next, now that its fighters' stamina may have changed. */
export function resumeExchange(fight: Fight): void {
  const { phase, fighters, abilities } = fight.state;
  if (phase.stage === 'defense') awaitDefense(fight, phase.exchange);
  if (phase.stage !== 'commit') return;
  const { exchange } = phase;
  if (!exchange.active || fighterNamed(fighters, exchange.target).stamina > 0) {
    awaitAmounts(fight, exchange);
    return;
  }
  if (abilities) dropExchange(abilities);
  declareDefense(fight, exchange, false);
}

function dropExchange(abilities: AbilityDraft): void {
  Object.assign(abilities, withoutBlow(abilities));
  closeExchange(abilities);
}

/** If either party has left an exchange, what was paid is given back and the attacker holds on. */
export function cancelIfBroken(fight: Fight): void {
  const { state } = fight;
  if (!('exchange' in state.phase)) return;
  const { attacker, target, attack, extra, spend } = state.phase.exchange;
  if (inPlay(fight, attacker) && inPlay(fight, target)) return;
  const isThere = (name: string): boolean => state.fighters.some((other) => other.name === name);
  if (isThere(attacker)) {
    revise(fight, attacker).stamina += attack.table.cost + extra;
    countUse(fight, attacker, attack.name, -1);
  }
  if (isThere(target)) revise(fight, target).stamina += spend;
  if (state.abilities) dropExchange(state.abilities);
  fight.events.push({ kind: 'called-off', fighter: attacker, target });
  state.phase = { stage: 'hold', holder: attacker, mustAttack: false };
}
