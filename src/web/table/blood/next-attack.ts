/** What the rules would make of a fighter's next attack, before its dice. */
import { targetOf } from '../../../combat/blow.ts';
import type { BloodView } from '../../../rulesets/blood/game.ts';
import { forecasterAt } from '../../../rulesets/blood/preview.ts';
import { attack, nextRoll } from '../../../rulesets/blood/turn.ts';

/** The place of a monster's next blow among its own. It may repeat one, or pass over some. */
export function nextBlowOf(view: BloodView, monster: string): number {
  const forecaster = forecasterAt(view);
  return Math.max(0, nextRoll(forecaster.fight, forecaster.named(monster)));
}

/** Whom an attack that is declared on `target` would come to: a friend may be guarding it. */
export function attackComesTo(view: BloodView, fighter: string, target: string): string {
  const forecaster = forecasterAt(view);
  attack.then(forecaster.fight, forecaster.named(fighter), forecaster.named(target), 0);
  return targetOf(forecaster.fight).name;
}
