/** Blows that land later. A fighter that attacks again may have several in flight, the soonest first. */
import { attackerOf, beginStrike, clearBlow, targetOf } from './blow.ts';
import type { Blow, Fight, Fighter, Terms } from './fight.ts';
import { ATTACKED } from './moments.ts';
import { BLOW_CELLS, BLOW_FIELDS } from './state.ts';
import { reveal } from './status.ts';
import { momentNow, sure } from './tasks.ts';

/** Those that a shot takes with it, and brings to its landing. */
const CARRIED_CELLS = Object.keys(BLOW_FIELDS).indexOf('delay');

function copy(from: Blow, to: Blow, cells: number): void {
  from.cells.copy(from.base, to.base, cells);
}

const timesIn = (shooters: readonly Fighter[], shooter: Fighter, before: number): number =>
  shooters.slice(0, before).filter((other) => other === shooter).length;

/** In the order that they will land. */
export function shotsInFlight<T extends Terms>({ shooters }: Fight<T>): Blow<T>[] {
  const all = shooters.all();
  return all.map((shooter, place) =>
    shooter.shots.length === 1 ? shooter.shot : sure(shooter.shots[timesIn(all, shooter, place)]),
  );
}

/** There is room for every shot that the rules can give, unless the game master has renewed them. */
export const canLooseMore = ({ shots }: Fighter): boolean => !shots[shots.length - 1]?.target;

/** Makes room for a shot that is to be so far along the list of those in flight. */
export function addShot(fight: Fight, shooter: Fighter, place: number): Blow {
  const { shots } = shooter;
  const slot = shots.length === 1 ? 0 : timesIn(fight.shooters.all(), shooter, place);
  for (let later = shots.length - 1; later > slot; later--)
    copy(sure(shots[later - 1]), sure(shots[later]), BLOW_CELLS);
  fight.shooters.insert(place, shooter);
  return sure(shots[slot]);
}

/** Puts the blow in flight. Shots that are due together land in the order loosed. */
export function loose(fight: Fight, due: number, count: number): void {
  const { blow } = fight;
  const shooter = attackerOf(fight);
  const shot = addShot(
    fight,
    shooter,
    shotsInFlight(fight).filter((other) => other.due >= due).length,
  );
  copy(blow, shot, CARRIED_CELLS);
  shot.hand = 0;
  shot.strength += shot.attack;
  shot.attack = 0;
  shot.delay = blow.delay;
  shot.due = due;
  shot.count = count;
  const [fighter, target] = [shooter.name, targetOf(fight).name];
  fight.tell?.({ kind: 'shot', fighter, target, attack: shot.strength, count });
}

/** Lands a fighter's next shot. It is lost if its shooter or its target is gone. */
export function land(fight: Fight, shooter: Fighter): void {
  if (!shooter.isStanding) loseShot(fight, shooter, 0, 'shooter-gone');
  else if (!shooter.shot.target?.isInPlay) loseShot(fight, shooter, 0, 'target-gone');
  else {
    strikeWithShot(fight, shooter.shot);
    dropShot(fight, shooter, 0);
  }
}

/** A shot meets its target as it is then, with all that its `attack` rules did. */
export function strikeWithShot(fight: Fight, shot: Blow): void {
  copy(shot, fight.blow, CARRIED_CELLS);
  reveal(fight, attackerOf(fight));
  beginStrike(fight);
  momentNow(fight, ATTACKED, targetOf(fight), attackerOf(fight));
}

export function dropShot(fight: Fight, shooter: Fighter, slot: number): void {
  const { shots } = shooter;
  fight.shooters.remove(shooter, slot);
  for (let later = slot + 1; later < shots.length; later++)
    copy(sure(shots[later]), sure(shots[later - 1]), BLOW_CELLS);
  clearBlow(sure(shots[shots.length - 1]));
}

function loseShot(fight: Fight, shooter: Fighter, slot: number, cause: string): void {
  const target = sure(shooter.shots[slot]?.target);
  dropShot(fight, shooter, slot);
  fight.watcher?.losesShot?.(shooter.place, target.place);
  fight.tell?.({ kind: 'shot-lost', fighter: shooter.name, target: target.name, cause });
}

/** Loses each shot of these fighters for which `causeOf` gives a cause, in the order that they were due. */
export function loseShots(
  fight: Fight,
  among: readonly Fighter[],
  causeOf: (shooter: Fighter, target: Fighter) => string | undefined,
): void {
  const causeAt = (shooter: Fighter, { target }: Blow): string | undefined =>
    target === null ? undefined : causeOf(shooter, target);
  const losers = among.filter((shooter) => shooter.shots.some((shot) => causeAt(shooter, shot)));
  const due = fight.shooters.all();
  for (const shooter of losers.sort((first, second) => due.indexOf(first) - due.indexOf(second))) {
    for (let slot = shooter.shots.length - 1; slot >= 0; slot--) {
      const cause = causeAt(shooter, sure(shooter.shots[slot]));
      if (cause !== undefined) loseShot(fight, shooter, slot, cause);
    }
  }
}
