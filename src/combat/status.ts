/** HP, falls, flight and hiding: each changes here and nowhere else. */
import { DAMAGE, EXCESS, NO_FACTS, withFacts } from './facts.ts';
import type { Cause, Fight, Fighter, Task } from './fight.ts';
import { rulesOf, usesLeft } from './holdings.ts';
import { FALLING, FRIEND_DOWN, HURT, KILL } from './moments.ts';
import { DOWN, HIDDEN } from './state.ts';
import {
  fighterAt,
  foeOf,
  hasMoment,
  isTogether,
  momentNow,
  momentTask,
  type NewTask,
  newTask,
  readsDamage,
} from './tasks.ts';

export function setStatus(fight: Fight, fighter: Fighter, bit: number, holds: boolean): void {
  const status = holds ? fighter.status | bit : fighter.status & ~bit;
  if (status === fighter.status) return;
  fighter.status = status;
  fight.shaken = true;
}

/** Whether a fighter has a `down` rule that might keep it from falling. */
export const mayRally = (fight: Fight, fighter: Fighter): boolean =>
  hasMoment(fight, FALLING) &&
  fighter.isStanding &&
  rulesOf(fight, fighter, FALLING).some((rule) => usesLeft(fighter, rule) > 0);

/** One that `rallies` stands at 0 HP, until `afterLoss` has tried its rules. */
export function setHp(fight: Fight, fighter: Fighter, hp: number, rallies = false): void {
  fighter.hpLeft = hp;
  setStatus(fight, fighter, DOWN, hp === 0 && !rallies);
}

/** HP stays from 0 to its maximum. `amount` is below 0 for a loss. Returns by how much that passed the HP. */
export function changeHp(
  fight: Fight,
  fighter: Fighter,
  amount: number,
  by: Fighter,
  isBlow: boolean,
): number {
  if (amount === 0) return 0;
  const rallies = amount < 0 && mayRally(fight, fighter);
  // Whoever watches must know that 0 HP need not be the end.
  if (rallies) fight.watcher?.asksHp?.(fighter.place, null);
  fight.watcher?.changesHp?.(fighter.place, amount, by.place, isBlow);
  if (fight.isTrial) return 0;
  const hp = fighter.hpLeft + amount;
  setHp(fight, fighter, Math.max(0, Math.min(fighter.maxHp, hp)), rallies);
  return Math.max(0, -hp);
}

/** Whether its `down` rules are being gone through. */
export const isFalling = ({ queue }: Fight, { place }: Fighter): boolean =>
  queue.some(({ kind, fighter }) => kind === 'fall' && fighter === place);

export const isDown = ({ status }: Fighter): boolean => (status & DOWN) !== 0;

export function tellFall(fight: Fight, fighter: Fighter): void {
  fight.watcher?.falls?.(fighter.place);
  fight.tell?.({ kind: 'down', fighter: fighter.name });
}

/** What follows at once on a loss of HP. `attacker` is given if it was lost to a blow. */
export function afterLoss(
  fight: Fight,
  victim: Fighter,
  cause: Cause,
  damage: number,
  excess: number,
  attacker?: Fighter,
): void {
  if (isDown(victim)) {
    afterLeaving(fight, victim);
    if (attacker) momentNow(fight, KILL, attacker, victim, damage);
  } else if (hasMoment(fight, FALLING) && !fight.isTrial && victim.hpLeft === 0) {
    const [falls, rules] = [
      newTask('fall', victim.place, attacker?.place),
      momentTask(FALLING, victim),
    ];
    if (attacker && rulesOf(fight, attacker, KILL).some(({ readsLoss }) => readsLoss))
      falls.facts = withFacts(NO_FACTS, DAMAGE, damage);
    rules.facts = withFacts(NO_FACTS, EXCESS, excess);
    fight.queue.push(falls, rules);
  } else if (hasMoment(fight, HURT)) {
    const hurt = momentTask(HURT, victim);
    hurt.type = cause.type;
    hurt.ranged = cause.ranged;
    if (readsDamage(fight)) hurt.facts = withFacts(NO_FACTS, DAMAGE, damage);
    if (!isTogether(fight)) fight.queue.push(hurt);
    else afterGroup(fight, hurt, 'wince');
  }
}

/** If its rules have healed it, it never fell. */
export function fall(fight: Fight, task: Task): void {
  const victim = fighterAt(fight, task.fighter);
  const stood = victim.isStanding;
  if (victim.hpLeft > 0 || isDown(victim)) return;
  setHp(fight, victim, 0);
  tellFall(fight, victim);
  const cause = { type: undefined, ranged: false };
  if (stood)
    afterLoss(fight, victim, cause, task.facts[DAMAGE] ?? 0, 0, foeOf(fight, task) ?? undefined);
}

/** The moments that a group's effects cause wait until all have had them, and then come in order. */
function afterGroup({ queue }: Fight, task: NewTask, kind: 'wince' | 'mourn'): void {
  let place = queue.findLastIndex((other) => other.kind === 'together');
  while (queue[place - 1]?.kind === 'wince' || queue[place - 1]?.kind === 'mourn') place--;
  task.kind = kind;
  queue.splice(place, 0, task);
}

/** Drops what the rules of one who has left had yet to do. An effect already under way goes on. */
export function dropRulesOf(fight: Fight, gone: Fighter): void {
  const stays = ({ kind, fighter, when }: Task): boolean =>
    when < 0 || fighter !== gone.place || kind === 'apply';
  if (!fight.waiting.every(stays)) fight.waiting = fight.waiting.filter(stays);
  if (!fight.queue.every(stays)) fight.queue = fight.queue.filter(stays);
}

/** What follows at once when a fighter falls or flees. */
export function afterLeaving(fight: Fight, gone: Fighter): void {
  dropRulesOf(fight, gone);
  if (!hasMoment(fight, FRIEND_DOWN)) return;
  if (isTogether(fight)) afterGroup(fight, newTask('mourn', gone.place), 'mourn');
  else mourn(fight, gone);
}

const MOMENT_END = newTask('moment-end');

export function mourn(fight: Fight, gone: Fighter): void {
  if (fight.roster.hasTogether) fight.queue.push(MOMENT_END);
  for (const other of gone.friends.toReversed()) {
    // Were friends in plain sight to react to a hidden fighter's fall, they would give it away.
    if (other.isStanding && (other.isHidden || !gone.isHidden)) {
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
    if (fighter.friends.some(({ isInPlay }) => isInPlay)) continue;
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
