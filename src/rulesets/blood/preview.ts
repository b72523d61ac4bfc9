/** What the screens say of an attack before it is made. Each figure comes of running the rules. */
import { type Forecast, forecastersOf } from '../../combat/forecast.ts';
import { hasRules } from '../../combat/turns.ts';
import { at, range } from '../../core/lists.ts';
import type { BloodOutcome, BloodView } from './game.ts';
import { declaration } from './index.ts';
import type { Assignment } from './loadout.ts';
import { readingOf } from './readings.ts';
import { armsOf, assign, attack, monsterStrikes, nextRoll } from './turn.ts';

export const forecasterAt = forecastersOf(declaration);

export interface BloodPreview extends BloodOutcome, Forecast {
  /**
   * The count on which a delayed shot lands, or else null. It meets the Defense of that moment, so
   * only its `attack` is certain.
   */
  readonly landsAt: number | null;
}

/** What one way of reading the dice would do, with every rule that is certain to apply. */
export function previewWay(view: BloodView, name: string, way: Assignment): BloodPreview {
  const forecaster = forecasterAt(view);
  const [{ fight }, fighter] = [forecaster, forecaster.named(name)];
  assign.then(fight, fighter, fighter, readingOf(way.hand, way.attackFace, way.otherFace));
  forecaster.runRules();
  const { outcome } = forecaster;
  if (fight.blow.stage !== 'aimed') return { ...outcome, landsAt: null };
  return { ...outcome, landsAt: (fighter.initiative ?? 0) - fight.blow.delay };
}

/** The least and the most Defense that a fighter's next attack could meet, whatever its dice show. */
export function guardAgainst(
  view: BloodView,
  name: string,
  target: string,
): { least: number; most: number } {
  const forecaster = forecasterAt(view);
  const [{ fight }, fighter] = [forecaster, forecaster.named(name)];
  const { held, rolls } = armsOf(fighter);
  const guardAfter = (roll: () => void): number => {
    attack.then(forecaster.restart(), fighter, forecaster.named(target), 0);
    if (fight.blow.stage === 'declared') roll();
    forecaster.runRules(true);
    return forecaster.outcome.guard;
  };
  const { sides } = at(rolls, held.length === 0 ? Math.max(0, nextRoll(fight, fighter)) : 0);
  // A rule can tell one face from another, and doubles from the rest.
  const facesOf = (most: number): number[] => (hasRules(fight) ? range(1, most) : [1]);
  const guards =
    held.length === 0
      ? facesOf(sides.length === 1 ? at(sides, 0) : 1).map((face) =>
          guardAfter(() =>
            monsterStrikes(
              fight,
              sides.map(() => face),
            ),
          ),
        )
      : held.flatMap((place, hand) =>
          facesOf(at(fighter.profile.weapons, place).table.attack.length).flatMap((face) =>
            [1, 2, face].map((other) => {
              const most = at(fighter.profile.weapons, at(held, held.length - 1 - hand)).table
                .attack.length;
              return guardAfter(() =>
                assign.then(fight, fighter, fighter, readingOf(hand, face, Math.min(other, most))),
              );
            }),
          ),
        );
  return { least: Math.min(...guards), most: Math.max(...guards) };
}
