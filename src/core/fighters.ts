import { at } from './lists.ts';
import type { Random } from './random.ts';
import type { Fighter, SeenFighter, Viewer } from './ruleset.ts';

export const GM: Viewer = { role: 'gm' };

/** Still in the fight: neither down nor fled. */
export const isStanding = (fighter: Fighter): boolean =>
  (fighter.hp > 0 || fighter.falling === true) && !fighter.fled;

/** Standing and in plain sight. */
export const isInPlay = (fighter: Fighter): boolean => isStanding(fighter) && !fighter.hidden;

export const canTarget = (attacker: Fighter, target: Fighter): boolean =>
  target.side !== attacker.side && isInPlay(target);

/** The place in the list of a fighter that must be there. */
export function indexOfFighter(fighters: readonly { name: string }[], name: string): number {
  for (let index = 0; index < fighters.length; index++) {
    if (fighters[index]?.name === name) return index;
  }
  throw new RangeError(`There is no fighter named ${name}.`);
}

/** A fighter that must be there. */
export function fighterNamed<F extends { name: string }>(fighters: readonly F[], name: string): F {
  return at(fighters, indexOfFighter(fighters, name));
}

/** A fight is over when at most one side stands. */
export function isOver(fighters: readonly Fighter[]): boolean {
  let side: string | undefined;
  for (const fighter of fighters) {
    if (!isStanding(fighter)) continue;
    side ??= fighter.side;
    if (fighter.side !== side) return false;
  }
  return true;
}

/** The one side left standing, if there is just one. */
export const winnerAmong = (fighters: readonly Fighter[]): string | null =>
  isOver(fighters) ? (fighters.find(isStanding)?.side ?? null) : null;

export const canSee = (viewer: Viewer, fighter: Fighter): boolean =>
  !fighter.hidden || viewer.role === 'gm' || viewer.fighters.includes(fighter.name);

export const canSeeHp = (viewer: Viewer, fighter: { name: string; side: string }): boolean =>
  viewer.role === 'gm' ||
  viewer.hpHiddenSides?.includes(fighter.side) !== true ||
  viewer.fighters.includes(fighter.name);

/** What a viewer sees of a fighter that it `canSee`. */
export function seeFighter(viewer: Viewer, fighter: Fighter): SeenFighter {
  const open = canSeeHp(viewer, fighter);
  return {
    name: fighter.name,
    side: fighter.side,
    hp: open ? fighter.hp : null,
    maxHp: open ? fighter.maxHp : null,
    down: fighter.hp === 0,
    hidden: fighter.hidden,
    fled: fighter.fled,
    ...(fighter.id !== undefined && { id: fighter.id }),
    ...(fighter.notes !== undefined && viewer.role === 'gm' && { notes: fighter.notes }),
  };
}

/** A fighter that fits what was seen. Hidden HP is guessed, at up to twice `usualHp`. */
export function imagineFighter(seen: SeenFighter, usualHp: number, random: Random): Fighter {
  const hp = seen.hp ?? (seen.down ? 0 : 1 + random.below(2 * usualHp));
  const { name, side, hidden, fled, id } = seen;
  const maxHp = seen.maxHp ?? Math.max(hp, usualHp);
  return { name, side, hp, maxHp, hidden, fled, ...(id !== undefined && { id }) };
}

/** A side's score: a draw is half a win. */
export const scoreOfEnding = (side: string, winner: string | null): number =>
  winner === null ? 0.5 : Number(winner === side);
