import * as z from 'zod';
import type { Amount } from '../../core/ability.ts';
import { hasDice, parseAmount, parseComparison, partsOf } from '../../core/amount.ts';
import { makeCheck, parseCheck } from '../../core/check.ts';
import { makeDice } from '../../core/dice.ts';
import { InputError, unlessRefused } from '../../core/errors.ts';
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
  reach: z.boolean().optional(),
  abilities: abilityNames.optional(),
};

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** A number from `least` to `most`, dice, or arithmetic, which stays as it was written. */
export function amount(least: number, most: number = LIMITS.hp): z.ZodType<Amount> {
  const text = z.string().transform(
    parsedBy((text): Amount => {
      const parsed = parseAmount(text);
      if (parsed.kind === 'number') return Math.max(least, Math.min(most, parsed.value));
      return parsed.kind === 'dice' ? makeDice(parsed.dice) : tidy(text);
    }),
  );
  return either(isText, text, wholeNumber(least, most));
}

export const comparison: z.ZodType<string> = z.string().transform(
  parsedBy((text) => {
    parseComparison(text);
    return tidy(text);
  }),
);

export const check: z.ZodType<string> = z.string().transform(
  parsedBy((text) => {
    const plain = unlessRefused(() => parseCheck(text));
    if (plain instanceof InputError) {
      const { left, right } = parseComparison(text);
      if ([left, right].some((side) => hasDice(side) || partsOf(side).some(isNamed)))
        return tidy(text);
    } else if (plain.against !== null && plain.dice.sides.length > 0) return makeCheck(plain);
    throw new InputError('This needs dice against a number, such as 2d6>7 or 1d20<=12.');
  }),
);

const isNamed = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'name' || kind === 'showing';

export const yes: z.ZodType<true> = z.literal(true, { error: 'Write true, or leave this out.' });
