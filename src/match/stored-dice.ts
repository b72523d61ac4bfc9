import * as z from 'zod';
import { fromVersion1Dice, makeDice, parseDice } from '../core/dice.ts';
import { within } from '../core/errors.ts';
import type { ScenarioSchema } from '../core/scenario.ts';

/**
 * Dice in steps and records are read as version 1 read them, since steps are also stored with no
 * version beside them. So that a new `2-8` is not a subtraction, it is logged as `2d4`.
 */

const roster = z.looseObject({ fighters: z.array(z.looseObject({})) });

/** Rewrites the fighters' dice in a scenario or an `add`. What is neither is left for its reader. */
function rewriteDice(
  { diceKeys = [] }: ScenarioSchema,
  data: unknown,
  rewrite: (dice: string) => string,
): { fighters: unknown[] } | undefined {
  const fighters = roster.safeParse(data).data?.fighters.map((entry, index) => {
    const rewritten = { ...entry };
    for (const key of diceKeys) {
      const dice = entry[key];
      if (typeof dice !== 'string') continue;
      rewritten[key] = within(['fighters', index, key], () => rewrite(dice));
    }
    return rewritten;
  });
  return fighters && { fighters };
}

/** Whether dice or a check would be read in another way once they were stored. */
export const changesInStore = (text: string): boolean => fromVersion1Dice(text) !== text;

/** A stored scenario or `add`, with its dice written so that they mean what they did. */
export const withDiceAsStored = <Data extends object>(
  schema: ScenarioSchema,
  data: Data,
): Data => ({
  ...data,
  ...rewriteDice(schema, data, fromVersion1Dice),
});

/** A new `add`, with its dice written so that they will go on meaning what they do. */
export const withDiceToStore = <Data extends object>(schema: ScenarioSchema, data: Data): Data => ({
  ...data,
  ...rewriteDice(schema, data, (dice) => (changesInStore(dice) ? makeDice(parseDice(dice)) : dice)),
});
