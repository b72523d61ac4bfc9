import { actionsOf } from '../../abilities/offers.ts';
import {
  beginTurn,
  dropWork,
  endGuards,
  endRound,
  mayBeginRound,
  resumeAt,
} from '../../abilities/schedule.ts';
import { hasAbilities } from '../../abilities/state.ts';
import { hasRules } from '../../abilities/summary.ts';
import { canTarget, fighterNamed, isInPlay, isOver, winnerAmong } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { stepOf } from '../ability-edits.ts';
import { revealLastOfSides } from '../draft.ts';
import {
  attacksLeft,
  copyFighter,
  type Fight,
  type StaminaFighter,
  type StaminaPick,
  type StaminaState,
} from './state.ts';

const CEDE: StaminaPick = { kind: 'cede', to: null };

const canMake = (fighter: StaminaFighter, place: number): boolean =>
  at(fighter.build.attacks, place).table.cost <= fighter.stamina && attacksLeft(fighter, place) > 0;

function canAffordAttack(fighter: StaminaFighter): boolean {
  for (let place = 0; place < fighter.build.attacks.length; place++) {
    if (canMake(fighter, place)) return true;
  }
  return false;
}

/** Whether a fighter can afford an attack or an action. */
const canAct = (state: StaminaState, fighter: StaminaFighter, asker: 'owner' | 'other'): boolean =>
  canAffordAttack(fighter) || (hasAbilities(state) && actionsOf(state, fighter, asker).length > 0);

/** Under `cedeTo: chosen`, those whom the holder may name. */
const mayBeNamed = (state: StaminaState, holder: string): StaminaFighter[] =>
  state.fighters.filter(
    (other) =>
      other.name !== holder &&
      isInPlay(other) &&
      canAct(state, other, 'other') &&
      !state.ceded.includes(other.name),
  );

/** What the holder may do: attacks first, then actions, then ways to cede. */
export function holderOptions(
  state: StaminaState,
  name: string,
  mustAttack: boolean,
  mustCede = false,
): StaminaPick[] {
  const holder = fighterNamed(state.fighters, name);
  const options: StaminaPick[] = [];
  for (let place = 0; place < holder.build.attacks.length && !mustCede; place++) {
    if (!canMake(holder, place)) continue;
    const weapon = at(holder.build.attacks, place).name;
    for (const target of state.fighters) {
      if (canTarget(holder, target)) options.push({ kind: 'attack', weapon, target: target.name });
    }
  }
  if (mustAttack && options.length > 0) return options;
  if (hasAbilities(state) && !mustCede) options.push(...actionsOf(state, holder));
  const named = state.options.cedeTo === 'chosen' ? mayBeNamed(state, name) : [];
  for (const other of named) options.push({ kind: 'cede', to: other.name });
  if (named.length === 0) options.push(CEDE);
  return options;
}

/** The initiative comes to a fighter, which is its turn. */
export function hold(fight: Fight, holder: string, mustAttack = false): void {
  fight.state.phase = { stage: 'hold', holder, mustAttack };
  fight.events.push({ kind: 'holds', fighter: holder });
  const { abilities } = fight.state;
  if (!abilities) return;
  abilities.chain = 0;
  beginTurn(abilities, holder);
}

/** The first in the bid order opens. If it is out of the fight, its duty passes to nobody. */
export function openRound(fight: Fight): void {
  const { state } = fight;
  seatNewcomers(fight);
  const first = at(state.order, 0);
  if (isInPlay(fighterNamed(state.fighters, first))) {
    hold(fight, first, state.options.opening === 'attack');
  } else {
    passOn(fight, first);
  }
}

export function cede(fight: Fight, holder: string, to: string | null): void {
  const { state } = fight;
  const exhausted = !canAct(state, fighterNamed(state.fighters, holder), 'other');
  fight.events.push({ kind: 'cede', fighter: holder, exhausted });
  if (!state.ceded.includes(holder)) state.ceded = [...state.ceded, holder];
  if (to !== null) hold(fight, to);
  else if (state.options.cedeTo === 'chosen') lull(fight);
  else passOn(fight, holder);
}

/** Gives the initiative to the next in bid order, wrapping round, unless everyone has ceded. */
export function passOn(fight: Fight, from: string | null): void {
  const { fighters, order, ceded } = fight.state;
  if (fighters.every((fighter) => !isInPlay(fighter) || ceded.includes(fighter.name))) {
    lull(fight);
    return;
  }
  let place = from === null ? -1 : order.indexOf(from);
  do place = (place + 1) % order.length;
  while (!isInPlay(fighterNamed(fighters, at(order, place))));
  hold(fight, at(order, place));
}

/** A newcomer is last in the bid order. */
function seatNewcomers({ state }: Fight): void {
  if (state.order.length === state.fighters.length) return;
  for (const fighter of state.fighters) {
    if (isInPlay(fighter) && !state.order.includes(fighter.name)) {
      state.order = [...state.order, fighter.name];
    }
  }
}

const needsBid = ({ options, order }: StaminaState): boolean =>
  options.bidding === 'each-round' || order.length === 0;

/** Everyone catches breath, and the next round begins. */
function lull(fight: Fight): void {
  const { state } = fight;
  const { breath } = state.options;
  const bidsAgain = needsBid(state);
  let rested = false;
  state.fighters = state.fighters.map((before) => {
    const fighter = copyFighter(before);
    const { reserve } = fighter.build;
    fighter.stamina = breath === 'full' ? reserve : Math.min(reserve, fighter.stamina + breath);
    if (bidsAgain) fighter.bid = null;
    rested ||= fighter.stamina > before.stamina;
    return fighter;
  });
  state.ceded = [];
  fight.events.push({ kind: 'lull' });
  if (hasAbilities(state) && hasRules(state.abilities)) {
    state.phase = { stage: 'bid' };
    state.abilities.chain = 0;
    endGuards(stepOf(fight, state));
    endRound(state);
    state.abilities.queue.push(resumeAt('round'));
    return;
  }
  // With no more bids and no more breath, spent fighters would pass the initiative for ever.
  const spent = !state.fighters.some((fighter) => isInPlay(fighter) && canAffordAttack(fighter));
  if (!bidsAgain && !rested && spent) finish(fight);
  else beginRound(fight);
}

export function beginRound(fight: Fight): void {
  const { state } = fight;
  if (state.abilities && !mayBeginRound(state.abilities)) {
    finish(fight);
    return;
  }
  state.round++;
  fight.events.push({ kind: 'round', round: state.round });
  if (needsBid(state)) {
    state.order = [];
    state.phase = { stage: 'bid' };
  } else {
    openRound(fight);
  }
}

export function finish({ state, events }: Fight): void {
  if (state.abilities) dropWork(state.abilities);
  state.phase = { stage: 'over' };
  events.push({ kind: 'end', winner: winnerAmong(state.fighters) });
}

/** A fight that was over goes on, after a lull, if it has two sides again. */
export function reopen(fight: Fight): void {
  if (fight.state.phase.stage === 'over' && !isOver(fight.state.fighters)) lull(fight);
}

/** A holder who can do nothing cedes by itself, unless it has a choice of whom to name. */
export function cedeIfSpent(fight: Fight, holder: string, mustCede: boolean): boolean {
  const { state } = fight;
  if (!mustCede && canAct(state, fighterNamed(state.fighters, holder), 'owner')) return false;
  const named = state.options.cedeTo === 'chosen' ? mayBeNamed(state, holder) : [];
  if (named.length > 1) return false;
  cede(fight, holder, named[0]?.name ?? null);
  return true;
}

/** Reveals those whom a fall or an edit has left alone on their side, and gives them a place. */
export function revealAndSeat(fight: Fight): void {
  revealLastOfSides(fight);
  if (fight.state.order.length > 0) seatNewcomers(fight);
}
