import * as z from 'zod';
import type { Amount, Effect, Rule, Test } from '../core/ability.ts';
import { makeCheck, parseCheck } from '../core/check.ts';
import { makeDice, parseDice } from '../core/dice.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { foldName } from '../core/names.ts';
import {
  byName,
  either,
  fields,
  listOf,
  name,
  oneOf,
  oneOrList,
  parsedBy,
  wholeNumber,
} from '../core/shapes.ts';
import { PLAIN_TESTS, REACHES, type Vocabulary } from './vocabulary.ts';

/** A rule as it is written, where a list of one needs no brackets. */
export interface WrittenRule extends Omit<Rule, 'if' | 'then'> {
  readonly if?: Test | Test[];
  readonly then?: Effect | Effect[];
}

export type WrittenAbilities = Record<string, WrittenRule | WrittenRule[]>;

const MOST_TESTS = 20;

const isText = (input: unknown): boolean => typeof input === 'string';

export const abilityNames: z.ZodType<readonly string[]> = listOf(name);
export const damageType: z.ZodType<string> = name.transform(foldName);
export const repeats: z.ZodInt = wholeNumber(1, LIMITS.repeats);
export const until = oneOf('end of a condition', ['turn', 'giver-turn']);

/** A number from `least` up, or dice. */
function amount(least: number): z.ZodType<Amount> {
  const dice = z.string().transform(
    parsedBy((text): Amount => {
      const parsed = parseDice(text);
      return parsed.sides.length > 0 ? makeDice(parsed) : Math.max(least, parsed.modifier);
    }),
  );
  return either(isText, dice, wholeNumber(least, LIMITS.hp));
}

const check = z.string().transform(
  parsedBy((text) => {
    const parsed = parseCheck(text);
    if (parsed.against !== null && parsed.dice.sides.length > 0) return makeCheck(parsed);
    throw new InputError('This needs dice against a number, such as 2d6>7 or 1d20<=12.');
  }),
);

const yes = z.literal(true, { error: 'Write true, or leave this out.' }).optional();

const effect: z.ZodType<Effect> = fields({
  attack: amount(-LIMITS.hp).optional(),
  pierce: wholeNumber(0, LIMITS.hp).optional(),
  atLeast: wholeNumber(0, LIMITS.hp).optional(),
  defense: wholeNumber(-LIMITS.hp, LIMITS.hp).optional(),
  damage: amount(-LIMITS.hp).optional(),
  harm: amount(0).optional(),
  type: damageType.optional(),
  heal: amount(0).optional(),
  stamina: wholeNumber(-LIMITS.stamina, LIMITS.stamina).optional(),
  give: name.optional(),
  rounds: repeats.optional(),
  until: until.optional(),
  cure: name.optional(),
  skip: yes,
  flee: yes,
  seize: yes,
  guard: yes,
  to: oneOf('reach', REACHES).optional(),
  upTo: wholeNumber(1, LIMITS.fighters).optional(),
  save: check.optional(),
}).meta({ id: 'effect' });

const face = wholeNumber(1, LIMITS.sides);

const test: z.ZodType<Test> = either(
  isText,
  oneOf('test', PLAIN_TESTS),
  fields({
    face: oneOrList(face, LIMITS.sides, 'faces').optional(),
    margin: wholeNumber(1, LIMITS.hp).optional(),
    type: damageType.optional(),
    chain: repeats.optional(),
    has: name.optional(),
    foeHas: name.optional(),
    not: z.lazy(() => test).optional(),
  }).transform(
    parsedBy((keys): Test => {
      const { face, margin, type, chain, has, foeHas, not } = keys;
      if (Object.values(keys).filter((value) => value !== undefined).length === 1) {
        if (face !== undefined) return { face: [face].flat() };
        if (margin !== undefined) return { margin };
        if (type !== undefined) return { type };
        if (chain !== undefined) return { chain };
        if (has !== undefined) return { has };
        if (foeHas !== undefined) return { foeHas };
        if (not !== undefined) return { not };
      }
      throw new InputError('A test has one key. List several as [{ type: fire }, bloodied].');
    }),
  ),
).meta({ id: 'test' });

const shapes = new WeakMap<object, z.ZodType<WrittenAbilities>>();

/** The shape of a scenario's `abilities`. Which words are legal where is for `readAbility`. */
export function abilitiesShape(
  vocabulary: Pick<Vocabulary, 'game' | 'moments'>,
): z.ZodType<WrittenAbilities> {
  const shape = shapes.get(vocabulary) ?? makeShape(vocabulary);
  shapes.set(vocabulary, shape);
  return shape;
}

function makeShape({
  game,
  moments,
}: Pick<Vocabulary, 'game' | 'moments'>): z.ZodType<WrittenAbilities> {
  const rule = fields({
    when: oneOf('moment', moments),
    if: oneOrList(test, MOST_TESTS, 'tests in a rule').optional(),
    every: repeats.optional(),
    uses: repeats.optional(),
    cost: wholeNumber(0, LIMITS.stamina).optional(),
    optional: z.boolean().optional(),
    check: check.optional(),
    then: oneOrList(effect, LIMITS.effects, 'effects in a rule').optional(),
  }).meta({ id: `${game}-rule` });
  return byName(oneOrList(rule, LIMITS.rules, 'rules in an ability'));
}
