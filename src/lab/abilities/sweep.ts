import { InputError, restating } from '../../core/errors.ts';
import { at, range } from '../../core/lists.ts';
import { resolveName } from '../../core/names.ts';
import { parseShape, wholeNumber } from '../../core/shapes.ts';
import type { Host } from '../workbench/jobs.ts';
import { makeValue, parseValues } from '../workbench/sweep/values.ts';
import type { AbilitySweep, AbilitySweepJob } from './jobs.ts';
import { type AbilityNumber, numbersOf } from './numbers.ts';
import type { Stage } from './stage.ts';
import { trialFor } from './trial.ts';

const REACH = 3;

export function numberNamed(given: string, numbers: readonly AbilityNumber[]): AbilityNumber {
  const ids = numbers.map(({ id }) => id);
  if (ids.length === 0) throw new InputError('This ability has no rules, and so no numbers.');
  return at(numbers, ids.indexOf(resolveName('number', given, ids)));
}

/** Whether the game's laws and limits allow these changes. */
export function allows(stage: Stage, changed: Parameters<Stage['holding']>[0]): boolean {
  try {
    stage.holding(changed);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** An ability's worth at each value of one of its numbers. */
export function sweepAbility(job: AbilitySweepJob, host: Host = {}): AbilitySweep {
  const trial = trialFor(job, host);
  const { stage } = trial;
  const {
    id,
    label,
    least,
    most,
    value: now = least,
    set,
  } = numberNamed(job.vary.number, numbersOf(stage.ability, stage.known));
  // Every value is checked before any is worked out, so that a bad one is refused at once.
  const check = (given: ReturnType<typeof parseValues>[number]): number =>
    restating(
      ({ message }) => ({ place: `${id}=${makeValue(given)}`, message }),
      () => {
        const value = parseShape(wholeNumber(Math.min(0, least), most), given);
        stage.holding(set({}, value));
        return value;
      },
    );
  const values = job.vary.values?.trim()
    ? [...new Set(parseValues(job.vary.values).map(check))]
    : range(Math.max(least, now - REACH), now + REACH).filter((value) =>
        allows(stage, set({}, value)),
      );
  const points = values.map((value, index) => {
    host.onProgress?.(index / values.length);
    return { value, ...trial.gain(set({}, value)) };
  });
  return { ability: stage.ability, number: id, label, points, assumes: trial.account(points) };
}
