import { fighterNamed, isOver, isStanding, winnerAmong } from '../../core/fighters.ts';
import { drawLots, lotDice } from '../../core/lots.ts';
import { revealLastOfSides, revise } from '../draft.ts';
import { land } from './blows.ts';
import type { BloodFighter, BloodState, Fight, Shot } from './state.ts';

export const countOf = (fighter: BloodFighter): number => fighter.initiative ?? 0;

const highestFirst = (first: BloodFighter, second: BloodFighter): number =>
  countOf(second) - countOf(first);

export const isOrderSettled = (state: BloodState): boolean =>
  state.order.length === state.fighters.length;

/** The next fighter that must roll its initiative. */
export const nextToRoll = (state: BloodState): BloodFighter | undefined =>
  state.fighters.find((fighter) => fighter.initiative === null);

const placed = (state: BloodState): BloodFighter[] =>
  state.order.map((name) => fighterNamed(state.fighters, name));

const unplaced = (state: BloodState): BloodFighter[] =>
  state.fighters.filter((fighter) => !state.order.includes(fighter.name));

export const tieDice = (state: BloodState): number[] =>
  lotDice(placed(state), unplaced(state), highestFirst);

/** Gives every fighter its place in the order, with the faces of `tieDice` to settle ties. */
export function settleOrder({ state }: Fight, faces: readonly number[]): void {
  const order = drawLots(placed(state), unplaced(state), highestFirst, faces);
  state.order = order.map((fighter) => fighter.name);
  state.toAct = state.order.filter((name) => state.toAct.includes(name));
}

/** A newcomer acts this round if its count is still to come. */
export function admit({ state }: Fight, name: string, initiative: number): void {
  if (state.count !== null && initiative <= state.count) state.toAct = [...state.toAct, name];
}

/** Runs the fight on until it needs a pick or a roll, or is over. */
export function advance(fight: Fight): void {
  const { state } = fight;
  for (;;) {
    revealLastOfSides(fight);
    if (isOver(state.fighters)) {
      finish(fight);
      return;
    }
    state.over = false;
    if (!isOrderSettled(state)) {
      if (nextToRoll(state) !== undefined || tieDice(state).length > 0) return;
      settleOrder(fight, []);
    }
    const shot = countDown(fight);
    if (shot === null) return;
    land(fight, shot);
  }
}

/** Counts down, into the next round if need be, until a turn begins or else a shot is due. */
function countDown(fight: Fight): Shot | null {
  const { state } = fight;
  while (state.turn === null) {
    const name = state.toAct[0];
    const next = name === undefined ? undefined : fighterNamed(state.fighters, name);
    const shot = state.shots[0];
    if (shot !== undefined && (next === undefined || shot.count > countOf(next))) return shot;
    if (next === undefined) {
      state.round++;
      state.toAct = state.order;
      fight.events.push({ kind: 'round', round: state.round });
    } else {
      state.toAct = state.toAct.slice(1);
      if (isStanding(next)) beginTurn(fight, next);
    }
  }
  return null;
}

/** A fighter's Defense holds until its next turn begins. */
function beginTurn(fight: Fight, fighter: BloodFighter): void {
  if (fighter.defense > 0) revise(fight, fighter.name).defense = 0;
  if (!fighter.hidden) fight.state.marker = fighter.name;
  fight.state.count = countOf(fighter);
  fight.state.turn = { stage: 'choose', fighter: fighter.name };
}

/** Closes the round too, so that a second wave opens a new one. */
function finish({ state, events }: Fight): void {
  if (!state.over) events.push({ kind: 'end', winner: winnerAmong(state.fighters) });
  state.over = true;
  state.turn = null;
  state.count = null;
  state.marker = null;
  state.toAct = [];
  state.shots = [];
}
