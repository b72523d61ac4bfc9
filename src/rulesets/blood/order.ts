import { type Dice, diceTotal } from '../../core/dice.ts';
import { fighterNamed, isStanding } from '../../core/fighters.ts';
import { drawLots, lotDice } from '../../core/lots.ts';
import { groupOf } from '../../core/names.ts';
import { revise } from '../draft.ts';
import { type BloodFighter, type BloodState, type Fight, USUAL_INITIATIVE } from './state.ts';

export const countOf = (fighter: BloodFighter): number => fighter.initiative ?? 0;

const highestFirst = (first: BloodFighter, second: BloodFighter): number =>
  countOf(second) - countOf(first);

export const isOrderSettled = (state: BloodState): boolean =>
  state.order.length === state.fighters.length;

/** Those who take their initiative from the next roll. */
function nextRollers({ fighters, options }: BloodState): BloodFighter[] {
  const first = fighters.find((fighter) => fighter.initiative === null);
  const { initiativeBy = 'fighter' } = options;
  if (first === undefined || initiativeBy === 'fighter') return first ? [first] : [];
  return fighters.filter(
    (other) =>
      other.initiative === null &&
      other.side === first.side &&
      (initiativeBy === 'side' || groupOf(other.name) === groupOf(first.name)),
  );
}

/** The next fighter that must roll its initiative. One in plain sight rolls for its hidden friends. */
export function nextToRoll(state: BloodState): BloodFighter | undefined {
  const rollers = nextRollers(state);
  return rollers.find(({ hidden }) => !hidden) ?? rollers[0];
}

export const initiativeDice = (fighter: BloodFighter): Dice =>
  fighter.initiativeDice ?? USUAL_INITIATIVE;

export function rollForOrder(fight: Fight, faces: readonly number[]): void {
  const roller = nextToRoll(fight.state);
  if (roller === undefined) {
    settleOrder(fight, faces);
    return;
  }
  const initiative = diceTotal(initiativeDice(roller), faces);
  for (const { name: fighter } of nextRollers(fight.state)) {
    revise(fight, fighter).initiative = initiative;
    admit(fight, fighter, initiative);
    fight.events.push({ kind: 'initiative', fighter, initiative });
  }
}

/** Everyone standing who rolled its initiative rolls again, and ties are drawn again. */
export function forgetOrder(fight: Fight): void {
  const { state } = fight;
  for (const fighter of state.fighters) {
    if (fighter.initiativeDice && isStanding(fighter))
      revise(fight, fighter.name).initiative = null;
  }
  state.toAct = state.fighters.map(({ name }) => name);
  state.order = [];
  state.count = null;
  state.marker = null;
}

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
  // In a round in which no turn has begun, newcomers act too.
  const opening = state.count === null && state.toAct.length > 0;
  state.toAct = opening ? state.order : state.order.filter((name) => state.toAct.includes(name));
}

/** A newcomer acts this round if its count is still to come. */
export function admit({ state }: Fight, name: string, initiative: number): void {
  if (state.count !== null && initiative <= state.count) state.toAct = [...state.toAct, name];
}
