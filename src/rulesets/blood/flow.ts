/** How a fight runs on between one roll or pick and the next. */
import type { Host } from '../../abilities/host.ts';
import { isBusy, MOST_TASKS, runTask } from '../../abilities/interpreter.ts';
import * as schedule from '../../abilities/schedule.ts';
import { hasAbilities, type TaskOf } from '../../abilities/state.ts';
import { withoutBlow } from '../../abilities/view.ts';
import { fighterNamed, isInPlay, isOver, isStanding, winnerAmong } from '../../core/fighters.ts';
import { stepOf } from '../ability-edits.ts';
import { revealLastOfSides, revise } from '../draft.ts';
import { deal, land, loose, outcomeOf, spoilShots } from './blows.ts';
import { countOf, forgetOrder, isOrderSettled, nextToRoll, settleOrder, tieDice } from './order.ts';
import type { BloodFighter, Fight, Shot } from './state.ts';

/** A step as the interpreter of abilities sees it, in a fight that has any. */
export function hostOf(fight: Fight): Host | undefined {
  const { state, events } = fight;
  if (!hasAbilities(state)) return undefined;
  return {
    state,
    events,
    revise: (fighter) => revise(fight, fighter),
    judge: (blow) => outcomeOf(state.fighters, blow),
    deal: (blow) => deal(fight, blow, blow.changes),
    resume: (task) => resume(fight, task),
    harmed: (fighter) => spoilShots(fight, 'hurt', fighter),
  };
}

function resume(fight: Fight, { step, fighter, amount: aim = 0 }: TaskOf<'step'>): void {
  const { state } = fight;
  const blow = state.abilities?.blow;
  if (step === 'round') beginRound(fight);
  else if (step === 'skip' && state.turn?.fighter === fighter) state.turn = null;
  else if (step === 'loose' && blow) {
    const { attacker: shooter, target, facts, changes } = blow;
    const count = countOf(fighterNamed(state.fighters, shooter)) + aim;
    const carries = { facts, pierce: changes.pierce, atLeast: changes.atLeast };
    loose(fight, { shooter, target, attack: blow.base + changes.attack, count, carries });
  }
}

/** Runs the fight on until it needs a pick or a roll, or is over. */
export function advance(fight: Fight): void {
  const { state } = fight;
  const host = hostOf(fight);
  for (let tasks = 0; ; tasks++) {
    revealLastOfSides(fight);
    if (isOver(state.fighters) || tasks > MOST_TASKS) {
      finish(fight);
      return;
    }
    state.over = false;
    if (host) mendTurn(fight);
    if (host && isBusy(state)) {
      if (runTask(host) && !state.over) continue;
      return;
    }
    if (!isOrderSettled(state)) {
      if (nextToRoll(state) !== undefined || tieDice(state).length > 0) return;
      settleOrder(fight, []);
    }
    const shot = countDown(fight);
    if (shot !== null) land(fight, shot);
    else if (state.turn !== null && !isBusy(state)) return;
  }
}

/** Counts down until a turn begins, a shot is due or a new round needs something done first. */
function countDown(fight: Fight): Shot | null {
  const { state } = fight;
  while (state.turn === null) {
    const name = state.toAct[0];
    const next = name === undefined ? undefined : fighterNamed(state.fighters, name);
    const shot = state.shots[0];
    if (shot !== undefined && (next === undefined || shot.count > countOf(next))) {
      state.count = shot.count;
      return shot;
    }
    if (next !== undefined) {
      state.toAct = state.toAct.slice(1);
      if (isStanding(next)) beginTurn(fight, next);
    } else if (hasAbilities(state)) {
      state.count = null;
      if (state.round > 0) schedule.endRound(state);
      state.abilities.queue.push(schedule.resumeAt('round'));
      break;
    } else {
      beginRound(fight);
      if (!isOrderSettled(state)) break;
    }
  }
  return null;
}

function beginRound(fight: Fight): void {
  const { state } = fight;
  if (state.abilities && !schedule.mayBeginRound(state.abilities)) {
    finish(fight);
    return;
  }
  state.round++;
  state.toAct = state.order;
  fight.events.push({ kind: 'round', round: state.round });
  if (state.options.rerollInitiative && state.round > 1) forgetOrder(fight);
  // Somebody joined between the rounds, and has yet to find its place.
  else if (!isOrderSettled(state)) state.toAct = state.fighters.map(({ name }) => name);
}

/** A fighter's Defense, and its guard over a friend, hold until its next turn begins. */
function beginTurn(fight: Fight, fighter: BloodFighter): void {
  const { state } = fight;
  if (fighter.defense !== 0) revise(fight, fighter.name).defense = 0;
  if (!fighter.hidden) state.marker = fighter.name;
  state.count = countOf(fighter);
  state.turn = { stage: 'choose', fighter: fighter.name };
  if (!hasAbilities(state)) return;
  schedule.endGuards(stepOf(fight, state), fighter.name);
  schedule.beginTurn(state.abilities, fighter.name);
}

/** Closes the round too, so that a second wave opens a new one. */
function finish({ state, events }: Fight): void {
  if (!state.over) events.push({ kind: 'end', winner: winnerAmong(state.fighters) });
  if (state.abilities) schedule.dropWork(state.abilities);
  state.over = true;
  state.turn = null;
  state.count = null;
  state.marker = null;
  state.toAct = [];
  state.shots = [];
}

/** A turn ends with its fighter. An attack that cannot go on is chosen afresh, until it is read. */
export function mendTurn({ state, events }: Fight): void {
  if (hasAbilities(state) && state.abilities.blow && schedule.isBlowBroken(state)) {
    const { attacker: fighter, target } = state.abilities.blow;
    Object.assign(state.abilities, withoutBlow(state.abilities));
    events.push({ kind: 'called-off', fighter, target });
  }
  const { turn } = state;
  if (turn === null) return;
  const actor = state.fighters.find((fighter) => fighter.name === turn.fighter);
  if (actor === undefined || !isStanding(actor)) {
    state.turn = null;
  } else if (turn.stage !== 'choose') {
    const target = state.fighters.find((fighter) => fighter.name === turn.target);
    if (!actor.hidden && target !== undefined && isInPlay(target)) return;
    const { fighter, struck } = turn;
    state.turn = struck ? { stage: 'choose', fighter, struck } : { stage: 'choose', fighter };
    events.push({ kind: 'called-off', fighter, target: turn.target });
  }
}
