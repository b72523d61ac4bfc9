import { fighterNamed, isInPlay, isStanding } from '../../core/fighters.ts';
import { reveal, wound } from '../draft.ts';
import type { Fight, Shot, ShotLoss } from './state.ts';

/** Defense soaks damage point for point. */
export const damageDealt = (
  attack: number,
  target: { readonly defense: number; readonly baseDefense: number },
): number => Math.max(0, attack - target.defense - target.baseDefense);

export function strike(
  fight: Fight,
  blow: { fighter: string; target: string; attack: number; ranged: boolean },
): void {
  const { fighter, target, attack, ranged } = blow;
  const victim = fighterNamed(fight.state.fighters, target);
  const defense = victim.defense + victim.baseDefense;
  const damage = damageDealt(attack, victim);
  const hp = wound(fight, fighter, target, damage);
  fight.events.push({ kind: 'blow', fighter, target, ranged, attack, defense, damage, hp });
  if (hp === 0) fight.events.push({ kind: 'down', fighter: target });
  if (damage > 0) spoilShots(fight, 'hurt', target);
}

/** Shots at one count land in the order loosed. */
export function loose(fight: Fight, shot: Shot): void {
  const { shooter: fighter, target, attack, count } = shot;
  fight.state.shots = [...fight.state.shots, shot].sort((a, b) => b.count - a.count);
  fight.events.push({ kind: 'shot', fighter, target, attack, count });
}

/** A shot meets the Defense that its target has when it lands. */
export function land(fight: Fight, shot: Shot): void {
  const shooter = fighterNamed(fight.state.fighters, shot.shooter);
  if (!isStanding(shooter)) lose(fight, shot, 'shooter-gone');
  else if (!isInPlay(fighterNamed(fight.state.fighters, shot.target))) {
    lose(fight, shot, 'target-gone');
  } else {
    fight.state.shots = fight.state.shots.filter((other) => other !== shot);
    if (shooter.hidden) reveal(fight, shooter.name);
    strike(fight, {
      fighter: shooter.name,
      target: shot.target,
      attack: shot.attack,
      ranged: true,
    });
  }
}

/** Loses the shots that the options say are spoiled when this fighter is hurt, or moves. */
export function spoilShots(fight: Fight, cause: 'hurt' | 'moved', name: string): void {
  if (!fight.state.options.shotSpoiledBy.includes(cause)) return;
  for (const shot of fight.state.shots) {
    if ((cause === 'hurt' ? shot.shooter : shot.target) === name) lose(fight, shot, cause);
  }
}

export function lose(fight: Fight, shot: Shot, cause: ShotLoss): void {
  fight.state.shots = fight.state.shots.filter((other) => other !== shot);
  fight.events.push({ kind: 'shot-lost', fighter: shot.shooter, target: shot.target, cause });
}
