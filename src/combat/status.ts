/** HP, falls, flight and hiding: each changes here and nowhere else. */
import type { Cause, Fight, Fighter, Task } from './fight.ts';
import { FRIEND_DOWN, HURT, KILL } from './moments.ts';
import { DOWN, HIDDEN } from './state.ts';
import { hasMoment, momentNow } from './tasks.ts';

export function setStatus(fight: Fight, fighter: Fighter, bit: number, holds: boolean): void {
  const status = holds ? fighter.status | bit : fighter.status & ~bit;
  if (status === fighter.status) return;
  fighter.status = status;
  fight.shaken = true;
}

export function setHp(fight: Fight, fighter: Fighter, hp: number): void {
  fighter.hpLeft = hp;
  setStatus(fight, fighter, DOWN, hp === 0);
}

/** HP stays from 0 to its maximum. `amount` is below 0 for a loss. */
export function changeHp(
  fight: Fight,
  fighter: Fighter,
  amount: number,
  by: Fighter,
  isBlow: boolean,
): void {
  if (amount === 0) return;
  fight.watcher?.changesHp?.(fighter.place, amount, by.place, isBlow);
  if (fight.isTrial) return;
  setHp(fight, fighter, Math.max(0, Math.min(fighter.maxHp, fighter.hpLeft + amount)));
}

export const isDown = ({ status }: Fighter): boolean => (status & DOWN) !== 0;

export function tellFall(fight: Fight, fighter: Fighter): void {
  fight.watcher?.falls?.(fighter.place);
  fight.tell?.({ kind: 'down', fighter: fighter.name });
}

/** What follows at once on a loss of HP. `attacker` is given if it was lost to a blow. */
export function afterLoss(fight: Fight, victim: Fighter, cause: Cause, attacker?: Fighter): void {
  if (!isDown(victim)) {
    momentNow(fight, HURT, victim, undefined, cause);
    return;
  }
  afterLeaving(fight, victim);
  if (attacker) momentNow(fight, KILL, attacker, victim);
}

/** What follows at once when a fighter falls or flees. An effect already under way goes on. */
export function afterLeaving(fight: Fight, gone: Fighter): void {
  const stays = ({ kind, fighter, when }: Task): boolean =>
    when < 0 || fighter !== gone.place || kind === 'apply';
  if (!fight.waiting.every(stays)) fight.waiting = fight.waiting.filter(stays);
  if (!fight.queue.every(stays)) fight.queue = fight.queue.filter(stays);
  if (!hasMoment(fight, FRIEND_DOWN)) return;
  for (const other of fight.fighters.toReversed()) {
    // Were friends in plain sight to react to a hidden fighter's fall, they would give it away.
    if (other.side === gone.side && other.isStanding && (other.isHidden || !gone.isHidden)) {
      momentNow(fight, FRIEND_DOWN, other);
    }
  }
}

export function reveal(fight: Fight, fighter: Fighter): void {
  if (!fighter.isHidden) return;
  setStatus(fight, fighter, HIDDEN, false);
  fight.tell?.({ kind: 'revealed', fighter: fighter.name });
}

/** When a side has only hidden fighters standing, they are revealed. */
export function revealLastOfSides(fight: Fight): void {
  const { fighters } = fight;
  let alone: Fighter[] | undefined;
  for (const fighter of fighters) {
    if (fighter.status !== HIDDEN) continue;
    if (fighters.some((other) => other.side === fighter.side && other.isInPlay)) continue;
    alone = [...(alone ?? []), fighter];
  }
  if (alone) for (const fighter of alone) reveal(fight, fighter);
}

/** Whether at most one side stands. */
export function isDecided({ fighters }: Fight): boolean {
  let side: string | undefined;
  for (const fighter of fighters) {
    if (!fighter.isStanding) continue;
    side ??= fighter.side;
    if (fighter.side !== side) return false;
  }
  return true;
}

/** The one side left standing, if there is just one. */
export const winnerOf = (fight: Fight): string | null =>
  isDecided(fight) ? (fight.fighters.find(({ isStanding }) => isStanding)?.side ?? null) : null;
