/** Initiative, and the count down from the highest. */

import type { Blow, Request, Throw } from '../../combat/fight.ts';
import { endGuards } from '../../combat/holdings.ts';
import { roll } from '../../combat/requests.ts';
import { land, shotsInFlight } from '../../combat/shots.ts';
import { beginTurn, endRound, nextRound } from '../../combat/turns.ts';
import { diceTotal } from '../../core/dice.ts';
import { at } from '../../core/lists.ts';
import { drawLots, lotDice } from '../../core/lots.ts';
import { Roll } from '../../core/roll.ts';
import type { Blood, Fight, Fighter } from './game.ts';
import { USUAL_INITIATIVE } from './gear.ts';

const highestFirst = (first: Fighter, second: Fighter): number =>
  (second.beat ?? 0) - (first.beat ?? 0);

export const isOrderSettled = ({ order, fighters }: Fight): boolean =>
  order.length === fighters.length;

/** Those who take their initiative from the next roll. */
function nextRollers({ fighters, options }: Fight): Fighter[] {
  const first = fighters.find(({ beat }) => beat === null);
  const { initiativeBy = 'fighter' } = options;
  if (first === undefined || initiativeBy === 'fighter') return first ? [first] : [];
  return fighters.filter(
    (other) =>
      other.beat === null &&
      other.side === first.side &&
      (initiativeBy === 'side' || other.gear.group === first.gear.group),
  );
}

/** One in plain sight rolls for its hidden friends. */
const rollerAmong = (rollers: readonly Fighter[]): Fighter =>
  rollers.find(({ isHidden }) => !isHidden) ?? at(rollers, 0);

/** A newcomer acts this round if its count is still to come. */
export function giveInitiative(fight: Fight, fighter: Fighter, initiative: number): void {
  const { count } = fight;
  if (fighter.initiative === null && count !== null && initiative <= count)
    fight.toAct.add(fighter);
  fighter.initiative = initiative;
  fighter.beat = initiative;
}

const INITIATIVE: Throw<Blood> = {
  purpose: 'initiative',
  then(fight, faces) {
    const rollers = nextRollers(fight);
    const initiative = diceTotal(
      rollerAmong(rollers).gear.initiativeDice ?? USUAL_INITIATIVE,
      faces,
    );
    for (const fighter of rollers) {
      giveInitiative(fight, fighter, initiative);
      fight.tell?.({ kind: 'initiative', fighter: fighter.name, initiative });
    }
  },
};

const unplaced = ({ fighters, order }: Fight): Fighter[] =>
  fighters.filter((one) => !order.has(one));

/** Gives every fighter its place in the order, with the faces of a lot to settle ties. */
function settleOrder(fight: Fight, faces: readonly number[]): void {
  const { toAct } = fight;
  const order = drawLots(fight.order.all(), unplaced(fight), highestFirst, faces);
  fight.order.set(order);
  // In a round in which no turn has begun, newcomers act too.
  const opening = fight.count === null && toAct.length > 0;
  toAct.set(opening ? order : order.filter((fighter) => toAct.has(fighter)));
  keepTime(fight);
}

const LOT: Throw<Blood> = { purpose: 'lot', then: settleOrder };

/** The next roll that the order needs, if it needs any. */
export function rollForOrder(fight: Fight): Request | undefined {
  const rollers = nextRollers(fight);
  if (rollers.length > 0) {
    const roller = rollerAmong(rollers);
    return roll(roller, INITIATIVE, roller.gear.initiativeRoll);
  }
  const ties = lotDice(fight.order.all(), unplaced(fight), highestFirst);
  if (ties.length > 0) return roll(null, LOT, new Roll(ties));
  settleOrder(fight, []);
  return undefined;
}

const delayInFlight = ({ attacker, count }: Blow<Blood>): number =>
  (attacker?.initiative ?? 0) - count;

/** Only an edit can leave a shot where its shooter could not have put it. */
const isStray = (shot: Blow<Blood>): boolean =>
  delayInFlight(shot) <= 0 || delayInFlight(shot) > (shot.attacker?.gear.slowest ?? 0);

/**
 * Once the order is settled, counts matter only to shots. So `beat` keeps no more of a gap than a
 * shot from above could span, and fights that differ only in the rest are one to the solver.
 */
export function keepTime(fight: Fight): void {
  const shots = shotsInFlight(fight);
  if (isOrderSettled(fight) && !shots.some(isStray)) {
    // `reach` is how far below the fighter above a shot may be due: below 0 if none can be.
    let [beat, reach, above] = [0, -1, Infinity];
    for (const fighter of fight.order.all()) {
      const { slowest } = fighter.gear;
      const gap = Math.min(above - (fighter.initiative ?? 0), reach + 1);
      beat -= gap;
      reach = Math.max(reach - gap, slowest > 0 ? slowest : -1);
      above = fighter.initiative ?? 0;
      fighter.beat = beat;
    }
  } else {
    for (const fighter of fight.fighters) fighter.beat = fighter.initiative;
  }
  for (const shot of shots) shot.due = (shot.attacker?.beat ?? 0) - delayInFlight(shot);
}

/** Lands the next shot, or begins the next turn, or ends the round. */
export function countDown(fight: Fight): void {
  const next = fight.toAct.at(0);
  const shooter = fight.shooters.at(0);
  if (shooter !== null && (next === null || shooter.shot.due > (next.beat ?? 0))) {
    const wasStray = isStray(shooter.shot);
    fight.count = shooter.shot.count;
    land(fight, shooter);
    if (wasStray) keepTime(fight);
  } else if (next !== null) {
    fight.toAct.remove(next);
    if (next.isStanding) takeTurn(fight, next);
  } else {
    fight.count = null;
    if (fight.round > 0) endRound(fight);
    nextRound(fight);
  }
}

/** A fighter's Defense, and its guard over a friend, hold until its next turn begins. */
function takeTurn(fight: Fight, fighter: Fighter): void {
  fighter.defense = 0;
  fighter.struck = 0;
  if (!fighter.isHidden) fight.marker = fighter;
  fight.count = fighter.initiative;
  endGuards(fight, fighter);
  beginTurn(fight, fighter);
}

/** Under `rerollInitiative`, those standing who rolled it roll again, and ties are drawn again. */
export function beginsRound(fight: Fight): void {
  if (fight.options.rerollInitiative && fight.round > 1) {
    for (const fighter of fight.fighters) {
      if (fighter.gear.initiativeDice && fighter.isStanding) fighter.initiative = null;
    }
    fight.order.clear();
    fight.marker = null;
    keepTime(fight);
  }
  // Somebody may have joined between the rounds, and have yet to find its place.
  fight.toAct.set(isOrderSettled(fight) ? fight.order.all() : fight.fighters);
}
