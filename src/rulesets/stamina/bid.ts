import { isInPlay } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import { drawLots, lotDice } from '../../core/lots.ts';
import type { Ask } from '../../core/ruleset.ts';
import { amountOf, amounts } from './amounts.ts';
import {
  type Build,
  copyFighter,
  type Fight,
  type StaminaFighter,
  type StaminaPick,
  type StaminaState,
} from './state.ts';

export const mostSpent = (build: Build, stamina: number): number =>
  Math.min(build.initiative, stamina);

export const mostRecovered = (build: Build): number =>
  Math.min(Math.floor(build.initiative / (build.recoveryCost ?? 1)), build.maxRecovery ?? Infinity);

/** The initiative that comes of spending this much, or of recovering it if below 0. */
export const bidResult = (build: Build, amount: number): number =>
  build.initiative + (amount < 0 ? amount * (build.recoveryCost ?? 1) : amount);

export const bidAsks = (state: StaminaState): Ask<StaminaPick>[] =>
  state.fighters.filter(isInPlay).map(({ name, build, stamina }) => ({
    fighter: name,
    kind: 'bid',
    options: amounts('bid', -mostRecovered(build), mostSpent(build, stamina)),
  }));

/** A bid is paid or recovered whether it wins or not. */
export function revealBids({ state, events }: Fight, picks: readonly StaminaPick[]): void {
  let next = 0;
  state.fighters = state.fighters.map((before) => {
    if (!isInPlay(before)) return before;
    const amount = amountOf(at(picks, next++));
    const fighter = copyFighter(before);
    fighter.stamina -= amount;
    fighter.bid = bidResult(fighter.build, amount);
    events.push({ kind: 'bid', fighter: fighter.name, amount, result: fighter.bid });
    return fighter;
  });
  state.phase = { stage: 'lot' };
}

/** Ties go to the higher base, then to a fresh lot. */
const highestFirst = (first: StaminaFighter, second: StaminaFighter): number =>
  (second.bid ?? 0) - (first.bid ?? 0) || second.build.initiative - first.build.initiative;

const bidders = (state: StaminaState): StaminaFighter[] =>
  state.fighters.filter((fighter) => fighter.bid !== null);

export const tieDice = (state: StaminaState): number[] => lotDice([], bidders(state), highestFirst);

/** The bid order, with the faces of `tieDice` to settle ties. */
export const bidOrder = (state: StaminaState, faces: readonly number[]): string[] =>
  drawLots([], bidders(state), highestFirst, faces).map((fighter) => fighter.name);
