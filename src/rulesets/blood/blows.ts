import type { Blow } from '../../combat/fight.ts';
import { loose, loseShots } from '../../combat/shots.ts';
import { sure } from '../../combat/tasks.ts';
import type { Blood, BloodOutcome, Fight, Fighter } from './game.ts';

/** Defense soaks an Attack point for point. */
export function outcome(
  _fight: Fight,
  blow: Blow<Blood>,
  _attacker: Fighter,
  target: Fighter,
): BloodOutcome {
  const attack = blow.strength + blow.attack;
  const whole = target.defense + target.sheet.baseDefense + blow.defense;
  const guard = whole > 0 ? Math.max(0, whole - blow.pierce) : whole;
  const through = Math.max(blow.atLeast, attack - guard);
  const hits = through > 0;
  return { attack, guard, hits, damage: hits ? Math.max(0, through + blow.damage) : 0 };
}

/** The shot that was aimed is loosed, to land so many counts after its shooter's own. */
export function looseShot(fight: Fight): void {
  const { stage, attacker, delay } = fight.blow;
  if (stage !== 'aimed') return;
  const { beat, initiative } = sure(attacker);
  loose(fight, (beat ?? 0) - delay, (initiative ?? 0) - delay);
}

/** Loses the shots that the options say are spoiled when this fighter is hurt, or moves. */
export function spoilShots(fight: Fight, cause: 'hurt' | 'moved', fighter: Fighter): void {
  if (!fight.options.shotSpoiledBy.includes(cause)) return;
  if (cause === 'hurt') loseShots(fight, [fighter], () => cause);
  else
    loseShots(fight, fight.fighters, (_shooter, target) =>
      target === fighter ? cause : undefined,
    );
}
