import { type Forecast, forecast } from '../../abilities/preview.ts';
import { aim, resumeAt, strike } from '../../abilities/schedule.ts';
import { fighterNamed } from '../../core/fighters.ts';
import { type BlowOutcome, outcomeOf } from './blows.ts';
import type { Assignment } from './loadout.ts';
import { attackOf } from './turns.ts';
import type { BloodView } from './view.ts';

export interface BloodPreview extends BlowOutcome, Forecast {
  /** A shot in flight meets the Defense of its landing, so only its `attack` is certain. */
  readonly inFlight: boolean;
}

/** What one way of reading the dice would do, with every rule that is certain to apply. */
export function previewWay(
  view: BloodView,
  fighter: string,
  target: string,
  way: Assignment,
): BloodPreview {
  const attack = attackOf(fighterNamed(view.fighters, fighter), target, way, view.abilities);
  const inFlight = way.aim !== null && way.aim < 0;
  const rules = forecast(
    view,
    (blow) => outcomeOf(view.fighters, blow),
    (abilities) =>
      inFlight ? aim(abilities, attack, resumeAt('loose')) : strike(abilities, attack),
  );
  return { ...outcomeOf(view.fighters, { ...attack, changes: rules.changes }), ...rules, inFlight };
}
