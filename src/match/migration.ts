/**
 * Release 0.1.0 read the dice `2-8` as a subtraction, and `d66` as one die. What it stored is
 * rewritten here as it is loaded, so that nothing else knows of that reading. A step carries no
 * version, so every stored step is migrated, and a new one is logged in words that this leaves alone.
 */
import * as z from 'zod';
import { fromVersion1Dice } from '../core/dice.ts';
import { within } from '../core/errors.ts';
import type { Edit } from '../core/ruleset.ts';
import type { ScenarioSchema } from '../core/scenario.ts';
import { editsOfBatch } from './edits.ts';
import type { Step } from './steps.ts';

const roster = z.looseObject({ fighters: z.array(z.looseObject({})) });

/** Rewrites the fighters' dice in a scenario or an `add`. What is neither is left for its reader. */
export function rewriteDice<Data extends object>(
  { diceKeys = [] }: ScenarioSchema,
  data: Data,
  rewrite: (dice: string) => string,
): Data {
  const fighters = roster.safeParse(data).data?.fighters.map((entry, index) => {
    const rewritten = { ...entry };
    for (const key of diceKeys) {
      const dice = entry[key];
      if (typeof dice !== 'string') continue;
      rewritten[key] = within(['fighters', index, key], () => rewrite(dice));
    }
    return rewritten;
  });
  return fighters ? { ...data, fighters } : data;
}

/** Whether dice or a check can be logged as they are written. */
export const survivesMigration = (text: string): boolean => fromVersion1Dice(text) === text;

export const migrateScenario = <Data extends object>(schema: ScenarioSchema, data: Data): Data =>
  rewriteDice(schema, data, fromVersion1Dice);

export function migrateStep(schema: ScenarioSchema, step: Step): Step {
  if (step.kind === 'check') return { ...step, check: fromVersion1Dice(step.check) };
  if (step.kind !== 'edit') return step;
  const { edit } = step;
  const migrate = (one: Edit): Edit => (one.kind === 'add' ? migrateScenario(schema, one) : one);
  const isBatch = edit.kind === 'batch';
  return {
    ...step,
    edit: isBatch ? { ...edit, edits: editsOfBatch(edit).map(migrate) } : migrate(edit),
  };
}
