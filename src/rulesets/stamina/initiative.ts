/** Who holds the initiative, how it passes on, and the lull. */
import { attacksLeft, endGuards } from '../../combat/holdings.ts';
import { TURN_END } from '../../combat/moments.ts';
import { hasAction } from '../../combat/offers.ts';
import { canChangeRank } from '../../combat/rank-change.ts';
import { canStrike } from '../../combat/ranks.ts';
import { hasMoment, stepLater, sure } from '../../combat/tasks.ts';
import { beginTurn, endRound, endTurn, finish, hasRules, nextRound } from '../../combat/turns.ts';
import { at } from '../../core/lists.ts';
import type { Fight, Fighter } from './game.ts';

export const canMake = (fight: Fight, fighter: Fighter, attack: number): boolean =>
  at(fighter.profile.weapons, attack).table.cost <= fighter.stamina &&
  attacksLeft(fight, fighter, attack) > 0 &&
  canStrike(fight, fighter, at(fighter.profile.weapons, attack).table);

/** To change rank is an action. */
export const RANK_COST = 1;

const canStep = (fight: Fight, fighter: Fighter): boolean =>
  canChangeRank(fight, fighter) && fighter.stamina >= RANK_COST;

export function canAttack(fight: Fight, fighter: Fighter): boolean {
  for (let attack = 0; attack < fighter.profile.weapons.length; attack++) {
    if (canMake(fight, fighter, attack)) return true;
  }
  return false;
}

/** Whether a fighter can afford an attack or an action. */
const canAct = (fight: Fight, fighter: Fighter, asker: 'owner' | 'other'): boolean =>
  canAttack(fight, fighter) || hasAction(fight, fighter, asker) || canStep(fight, fighter);

/** Those whom the holder may name, under `cedeTo: chosen`. */
export const mayBeNamed = (fight: Fight, holder: Fighter): Fighter[] =>
  fight.options.cedeTo === 'chosen'
    ? fight.fighters.filter(
        (other) =>
          other !== holder &&
          other.isInPlay &&
          !fight.ceded.has(other) &&
          canAct(fight, other, 'other'),
      )
    : [];

export function seat(fight: Fight, order: readonly Fighter[]): void {
  for (const fighter of fight.order.all()) fighter.follower = null;
  order.forEach((fighter, place) => {
    fighter.follower = at(order, (place + 1) % order.length);
  });
  fight.order.set(order);
  fight.opener = fight.options.bidding === 'once' && !fight.surprised ? (order[0] ?? null) : null;
}

/** A newcomer is last in the bid order. */
export function seatNewcomers(fight: Fight): void {
  const newcomers = fight.fighters.filter(
    ({ isInPlay, follower }) => isInPlay && follower === null,
  );
  if (newcomers.length > 0) seat(fight, [...fight.order.all(), ...newcomers]);
}

/** The initiative comes to a fighter, which is its turn. */
export function hold(fight: Fight, holder: Fighter, mustAttack = false): void {
  fight.stage = 'hold';
  fight.mustAttack = mustAttack;
  fight.mustCede = false;
  fight.tell?.({ kind: 'holds', fighter: holder.name });
  beginTurn(fight, holder);
}

/** The first in the bid order opens. If it is out of the fight, its duty passes to nobody. */
export function openRound(fight: Fight): void {
  seatNewcomers(fight);
  const first = sure(fight.order.at(0));
  if (first.isInPlay) hold(fight, first, fight.options.opening === 'attack');
  else passOn(fight, first.follower);
}

export function cede(fight: Fight, holder: Fighter, to: Fighter | undefined): void {
  fight.tell?.({ kind: 'cede', fighter: holder.name, exhausted: !canAct(fight, holder, 'other') });
  fight.ceded.add(holder);
  if (to) hold(fight, to);
  else if (fight.options.cedeTo === 'chosen') lull(fight);
  else passOn(fight, holder.follower);
}

/** A holder who can do nothing cedes by itself, unless it has a choice of whom to name. */
export function cedeIfSpent(fight: Fight, holder: Fighter): boolean {
  if (!fight.mustCede && canAct(fight, holder, 'owner')) return false;
  const named = mayBeNamed(fight, holder);
  if (named.length <= 1) cede(fight, holder, named[0]);
  return named.length <= 1;
}

/** Gives the initiative to the first in play from this fighter on, unless everyone has ceded. */
export function passOn(fight: Fight, from: Fighter | null): void {
  if (fight.fighters.every((fighter) => !fighter.isInPlay || fight.ceded.has(fighter))) {
    lull(fight);
    return;
  }
  let next = from ?? sure(fight.order.at(0));
  while (!next.isInPlay) next = sure(next.follower);
  hold(fight, next);
}

/** The last holder's turn ends first. */
export function lull(fight: Fight): void {
  fight.ceded.clear();
  fight.stage = 'bid';
  fight.mustAttack = false;
  fight.mustCede = false;
  endTurn(fight);
  if (hasMoment(fight, TURN_END)) stepLater(fight, 'breath');
  else breathe(fight);
}

/** Everyone catches breath, and the round ends. */
export function breathe(fight: Fight): void {
  const { breath } = fight.options;
  const bidsAgain = fight.opener === null;
  let rested = false;
  for (const fighter of fight.fighters) {
    const { stamina: before, sheet } = fighter;
    fighter.stamina = breath === 'full' ? sheet.stamina : Math.min(sheet.stamina, before + breath);
    rested ||= fighter.stamina > before;
    if (!bidsAgain) continue;
    fighter.bid = null;
    fighter.pendingBid = null;
  }
  fight.tell?.({ kind: 'lull', ...(breath === 0 && { breathless: true }) });
  endGuards(fight);
  // With no more bids and no more breath, spent fighters would pass the initiative for ever.
  const mayGoOn = bidsAgain || rested || hasRules(fight);
  if (
    mayGoOn ||
    fight.fighters.some((fighter) => fighter.isInPlay && canAct(fight, fighter, 'other'))
  ) {
    endRound(fight);
    nextRound(fight);
  } else finish(fight);
}

export function beginsRound(fight: Fight): void {
  if (fight.opener === null) seat(fight, []);
  else openRound(fight);
}
