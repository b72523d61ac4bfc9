import * as schedule from '../../abilities/schedule.ts';
import {
  type Blow,
  type Changes,
  type Facts,
  hasAbilities,
  NO_CHANGES,
} from '../../abilities/state.ts';
import { fighterNamed, isInPlay, isStanding } from '../../core/fighters.ts';
import { reveal, wound } from '../draft.ts';
import type { Fight, Shot, ShotLoss } from './state.ts';

export interface BlowOutcome {
  readonly attack: number;
  /** The target's whole Defense, less what is pierced. */
  readonly guard: number;
  readonly hits: boolean;
  readonly damage: number;
}

/** What an Attack does to a target with this much Defense in all: it soaks point for point. */
export function blowOutcome(
  base: number,
  defense: number,
  changes: Changes = NO_CHANGES,
): BlowOutcome {
  const attack = base + changes.attack;
  const whole = defense + changes.defense;
  const guard = whole > 0 ? Math.max(0, whole - changes.pierce) : whole;
  const through = Math.max(changes.atLeast, attack - guard);
  const hits = through > 0;
  return { attack, guard, hits, damage: hits ? Math.max(0, through + changes.damage) : 0 };
}

interface Defended {
  readonly defense: number;
  readonly baseDefense: number;
}

export const wholeDefense = (fighter: Defended): number => fighter.defense + fighter.baseDefense;

/** The damage of a blow that no rule changes. */
export const damageDealt = (attack: number, target: Defended): number =>
  blowOutcome(attack, wholeDefense(target)).damage;

export const outcomeOf = (
  fighters: readonly (Defended & { readonly name: string })[],
  { base, target, changes }: Pick<Blow, 'base' | 'target' | 'changes'>,
): BlowOutcome => blowOutcome(base, wholeDefense(fighterNamed(fighters, target)), changes);

/** `carried` are the changes that a shot brings to its landing. */
export function strike(fight: Fight, attack: schedule.Attack, carried?: Changes): void {
  const { abilities } = fight.state;
  if (abilities) schedule.strike(abilities, attack, carried);
  else deal(fight, attack, NO_CHANGES);
}

export function deal(fight: Fight, blow: schedule.Attack, changes: Changes): void {
  const { state, events } = fight;
  const { attacker: fighter, target, base, facts } = blow;
  const defended = wholeDefense(fighterNamed(state.fighters, target));
  const { attack, guard: defense, damage } = blowOutcome(base, defended, changes);
  const hp = wound(fight, fighter, target, damage);
  const ranged = facts.ranged === true;
  events.push({ kind: 'blow', fighter, target, ranged, attack, defense, damage, hp });
  if (hp === 0) events.push({ kind: 'down', fighter: target });
  if (damage === 0) return;
  spoilShots(fight, 'hurt', target);
  if (hasAbilities(state)) schedule.afterLoss(state, target, facts, fighter);
}

const PLAIN_SHOT: Facts = { ranged: true };

/** A shot as it lands, and the changes that it carries. */
export function landing({ shooter, target, attack, carries }: Shot): [schedule.Attack, Changes] {
  const facts = carries?.facts ?? PLAIN_SHOT;
  return [
    { attacker: shooter, target, weapon: 0, base: attack, facts },
    carries ? { ...NO_CHANGES, pierce: carries.pierce, atLeast: carries.atLeast } : NO_CHANGES,
  ];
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
    strike(fight, ...landing(shot));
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
