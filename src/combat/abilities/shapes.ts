import * as z from 'zod';
import type { Amount } from '../../core/ability.ts';
import { makeCheck, parseCheck } from '../../core/check.ts';
import { makeDice, parseDice } from '../../core/dice.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { either, listOf, name, oneOf, parsedBy, wholeNumber } from '../../core/shapes.ts';

export const isText = (input: unknown): boolean => typeof input === 'string';

export const abilityNames: z.ZodType<string[]> = listOf(name);
export const damageType: z.ZodType<string> = name.transform(foldName);
export const repeats: z.ZodInt = wholeNumber(1, LIMITS.repeats);
export const until = oneOf('end of a condition', ['turn', 'giver-turn']);

/** What any game's weapon may have besides its numbers. */
export const weaponDetails = {
  type: damageType.optional(),
  uses: repeats.optional(),
  abilities: abilityNames.optional(),
};

/** A number from `least` up, or dice. */
export function amount(least: number): z.ZodType<Amount> {
  const dice = z.string().transform(
    parsedBy((text): Amount => {
      const parsed = parseDice(text);
      return parsed.sides.length > 0 ? makeDice(parsed) : Math.max(least, parsed.modifier);
    }),
  );
  return either(isText, dice, wholeNumber(least, LIMITS.hp));
}

export const check: z.ZodType<string> = z.string().transform(
  parsedBy((text) => {
    const parsed = parseCheck(text);
    if (parsed.against !== null && parsed.dice.sides.length > 0) return makeCheck(parsed);
    throw new InputError('This needs dice against a number, such as 2d6>7 or 1d20<=12.');
  }),
);

export const yes: z.ZodType<true> = z.literal(true, { error: 'Write true, or leave this out.' });
