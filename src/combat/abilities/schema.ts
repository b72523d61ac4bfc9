import * as z from 'zod';
import { type Effect, REFILLS, type Rule, type Test } from '../../core/ability.ts';
import { compares } from '../../core/amount.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import {
  byName,
  either,
  fields,
  oneOf,
  oneOrList,
  parsedBy,
  wholeNumber,
} from '../../core/shapes.ts';
import { EFFECTS } from './effects.ts';
import { amount, check, comparison, damageType, isText, repeats, until } from './shapes.ts';
import { TESTS } from './tests.ts';
import { PLAIN_TESTS, REACHES, type Vocabulary } from './vocabulary.ts';

/** A rule as it is written, where a list of one needs no brackets. */
export interface WrittenRule extends Omit<Rule, 'if' | 'then'> {
  readonly if?: Test | Test[];
  readonly then?: WrittenEffect | WrittenEffect[];
}

export interface WrittenEffect extends Omit<Effect, 'if'> {
  readonly if?: Test | readonly Test[];
}

export type WrittenAbilities = Record<string, WrittenRule | WrittenRule[]>;

const MOST_TESTS = 20;

/** The shape of each word that is written as a key. */
const keyShapes = (words: Readonly<Record<string, { shape?: z.ZodType }>>): z.ZodRawShape =>
  Object.fromEntries(
    Object.entries(words).flatMap(([key, { shape }]) => (shape ? [[key, shape.optional()]] : [])),
  );

const isComparison = (input: unknown): boolean => typeof input === 'string' && compares(input);

const isOneTest = (keys: object): keys is Exclude<Test, string> => Object.keys(keys).length === 1;

const test: z.ZodType<Test> = either(
  isText,
  either(
    isComparison,
    comparison.transform((compare) => ({ compare })),
    oneOf('test', PLAIN_TESTS),
  ),
  fields({ ...keyShapes(TESTS), not: z.lazy(() => test).optional() }).transform(
    parsedBy((keys: object): Test => {
      const given = Object.fromEntries(
        Object.entries(keys).filter(([, value]) => value !== undefined),
      );
      if (isOneTest(given)) return given;
      throw new InputError('A test has one key. List several as [{ type: fire }, bloodied].');
    }),
  ),
).meta({ id: 'test' });

const tests = oneOrList(test, MOST_TESTS, 'tests in a rule');

const effect: z.ZodType<WrittenEffect> = fields({
  if: tests.optional(),
  ...keyShapes(EFFECTS),
  type: damageType.optional(),
  rounds: repeats.optional(),
  until: until.optional(),
  to: oneOf('reach', REACHES).optional(),
  upTo: wholeNumber(1, LIMITS.fighters).optional(),
  save: check.optional(),
}).meta({ id: 'effect' });

const spend = byName(
  either(isText, oneOf('amount to spend', ['any']), wholeNumber(1, LIMITS.pool)),
).refine(
  (pools) => Object.keys(pools).length === 1,
  'A rule spends from one pool, as in { Magic: 2 } or { Magic: any }.',
);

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
    if: tests.optional(),
    every: repeats.optional(),
    uses: repeats.optional(),
    refill: oneOf('refill', REFILLS).optional(),
    cost: wholeNumber(0, LIMITS.stamina).optional(),
    spend: spend.optional(),
    optional: z.boolean().optional(),
    roll: amount(-LIMITS.hp).optional(),
    check: check.optional(),
    together: z.boolean().optional(),
    then: oneOrList(effect, LIMITS.effects, 'effects in a rule').optional(),
  }).meta({ id: `${game}-rule` });
  return byName(oneOrList(rule, LIMITS.rules, 'rules in an ability'));
}
