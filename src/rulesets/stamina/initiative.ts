import { canTarget, fighterNamed, isInPlay, isOver, winnerAmong } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { revealLastOfSides } from '../draft.ts';
import { bidOrder, tieDice } from './bid.ts';
import {
  type Build,
  copyFighter,
  type Fight,
  type StaminaFighter,
  type StaminaPick,
  type StaminaState,
} from './state.ts';

const CEDE: StaminaPick = { kind: 'cede', to: null };

const canAffordAttack = (fighter: { stamina: number; build: Build }): boolean =>
  fighter.build.attacks.some((attack) => attack.table.cost <= fighter.stamina);

/** Under `cedeTo: chosen`, those whom the holder may name. */
const mayBeNamed = (state: StaminaState, holder: string): StaminaFighter[] =>
  state.fighters.filter(
    (other) =>
      other.name !== holder &&
      isInPlay(other) &&
      canAffordAttack(other) &&
      !state.ceded.includes(other.name),
  );

/** What the holder may do: attacks first, then ways to cede. */
export function holderOptions(
  state: StaminaState,
  name: string,
  mustAttack: boolean,
): StaminaPick[] {
  const holder = fighterNamed(state.fighters, name);
  const options: StaminaPick[] = [];
  for (const { name: weapon, table } of holder.build.attacks) {
    if (table.cost > holder.stamina) continue;
    for (const target of state.fighters) {
      if (canTarget(holder, target)) options.push({ kind: 'attack', weapon, target: target.name });
    }
  }
  if (mustAttack && options.length > 0) return options;
  const named = state.options.cedeTo === 'chosen' ? mayBeNamed(state, name) : [];
  for (const other of named) options.push({ kind: 'cede', to: other.name });
  if (named.length === 0) options.push(CEDE);
  return options;
}

export function hold(fight: Fight, holder: string, mustAttack = false): void {
  fight.state.phase = { stage: 'hold', holder, mustAttack };
  fight.events.push({ kind: 'holds', fighter: holder });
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
  const exhausted = !canAffordAttack(fighterNamed(state.fighters, holder));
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

/** Everyone catches breath, and the next round begins. */
function lull(fight: Fight): void {
  const { state } = fight;
  const { breath, bidding } = state.options;
  const bidsAgain = bidding === 'each-round' || state.order.length === 0;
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
  // With no more bids and no more breath, spent fighters would pass the initiative for ever.
  const spent = !state.fighters.some((fighter) => isInPlay(fighter) && canAffordAttack(fighter));
  if (!bidsAgain && !rested && spent) finish(fight);
  else beginRound(fight, bidsAgain);
}

export function beginRound(fight: Fight, withBid: boolean): void {
  const { state } = fight;
  state.round++;
  fight.events.push({ kind: 'round', round: state.round });
  if (withBid) {
    state.order = [];
    state.phase = { stage: 'bid' };
  } else {
    openRound(fight);
  }
}

function finish({ state, events }: Fight): void {
  state.phase = { stage: 'over' };
  events.push({ kind: 'end', winner: winnerAmong(state.fighters) });
}

/** A fight that was over goes on, after a lull, if it has two sides again. */
export function reopen(fight: Fight): void {
  if (fight.state.phase.stage === 'over' && !isOver(fight.state.fighters)) lull(fight);
}

/** Runs the fight on until it needs a pick or a roll, or is over. */
export function advance(fight: Fight): void {
  const { state } = fight;
  if (state.phase.stage !== 'over' && isOver(state.fighters)) finish(fight);
  if (state.phase.stage === 'lot' && tieDice(state).length === 0) {
    state.order = bidOrder(state, []);
    openRound(fight);
  }
  // A holder who can afford no attack cedes by itself, unless it has a choice of whom to name.
  while (state.phase.stage === 'hold') {
    const { holder } = state.phase;
    if (canAffordAttack(fighterNamed(state.fighters, holder))) return;
    const named = state.options.cedeTo === 'chosen' ? mayBeNamed(state, holder) : [];
    if (named.length > 1) return;
    cede(fight, holder, named[0]?.name ?? null);
  }
}

/** Reveals those whom a fall or an edit has left alone on their side, and gives them a place. */
export function closeRanks(fight: Fight): void {
  revealLastOfSides(fight);
  if (fight.state.order.length > 0) seatNewcomers(fight);
}
