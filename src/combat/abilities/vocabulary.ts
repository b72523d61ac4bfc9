import type {
  Abilities,
  Effect,
  Moment,
  PlainTest,
  Reach,
  Rule,
  Test,
} from '../../core/ability.ts';
import type { Lawgiver } from '../../core/new-input.ts';
import { WITH_FOE } from '../moments.ts';
import { EFFECTS, type EffectName } from './effects.ts';
import { TESTS, type TestName, type TestValues } from './tests.ts';

export type { ChangeName, EffectName } from './effects.ts';
export type { TestName } from './tests.ts';

const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(table).filter((key): key is Key => key in table);

export const TEST_NAMES: readonly TestName[] = keysOf(TESTS);
export const EFFECT_NAMES: readonly EffectName[] = keysOf(EFFECTS);

/** The effects that change a blow, and the others in the order that they happen. */
export const CHANGES = EFFECT_NAMES.filter((name) => EFFECTS[name].changes);
export const OTHER_EFFECTS = EFFECT_NAMES.filter((name) => !EFFECTS[name].changes);

export const PLAIN_TESTS = TEST_NAMES.filter((name): name is PlainTest => !TESTS[name].shape);

export const REACHES: readonly Reach[] = [
  'self',
  'foe',
  'friend',
  'friends',
  'foes',
  'other-foes',
  'front-foes',
];

/** The moments at which each word is legal. A word that a game lacks is left out. */
export type Legality<Word extends string> = Readonly<Partial<Record<Word, readonly Moment[]>>>;

/** What a designer may write in one game. */
export interface Vocabulary<Options = never> extends Lawgiver {
  /** The id of its ruleset. */
  readonly game: string;
  /** The options under which its laws allow the most. An armory may serve a fight with any. */
  readonly loosestOptions?: object;
  readonly moments: readonly Moment[];
  readonly tests: Legality<TestName>;
  readonly effects: Legality<EffectName>;
  readonly reaches: Legality<Reach>;
  /** The moments at which a rule may have a `cost`. */
  readonly costs: readonly Moment[];
  /** The abilities that resolve by name. */
  readonly library: Abilities;
  /** Throws an InputError for a rule, one of an ability's `rules`, that the game forbids. */
  checkLaws?(rule: Rule, rules: readonly Rule[], options: Options): void;
}

/** The words that every game has, and these `optional` ones, in a game with these moments. */
export function wordsOf(
  moments: readonly Moment[],
  optional: readonly (TestName | EffectName)[] = [],
): Pick<Vocabulary, 'moments' | 'tests' | 'effects' | 'reaches'> {
  const among = (some: readonly Moment[]): Moment[] =>
    some.filter((when) => moments.includes(when));
  function legality<Name extends TestName | EffectName>(
    words: Readonly<Record<Name, { at: readonly Moment[]; optional?: true }>>,
  ): Legality<Name> {
    const legal: Partial<Record<Name, Moment[]>> = {};
    for (const name of keysOf(words)) {
      if (!words[name].optional || optional.includes(name)) legal[name] = among(words[name].at);
    }
    return legal;
  }
  const withFoe = moments.filter((when) => WITH_FOE.includes(when));
  return {
    moments,
    tests: legality(TESTS),
    effects: legality(EFFECTS),
    reaches: {
      self: moments,
      friend: moments,
      friends: moments,
      foe: withFoe,
      foes: moments,
      'other-foes': withFoe,
      'front-foes': moments,
    },
  };
}

/** A test without its `not`s, and whether they turn it round. */
export function unwrap(test: Test): { test: Exclude<Test, { not: Test }>; negated: boolean } {
  if (typeof test === 'string' || !('not' in test)) return { test, negated: false };
  const inner = unwrap(test.not);
  return { test: inner.test, negated: !inner.negated };
}

/** Hands a test's name and value to `use`, with their types matched. */
export function withTest<Result>(
  given: Test,
  use: <Name extends TestName>(name: Name, value: TestValues[Name]) => Result,
): Result {
  const { test } = unwrap(given);
  const values: Partial<TestValues> = typeof test === 'string' ? { [test]: true } : test;
  for (const name of TEST_NAMES) {
    const value = values[name];
    if (value !== undefined) return use(name, value);
  }
  throw new TypeError('A test has one key.');
}

export const testName = (test: Test): TestName => withTest<TestName>(test, (name) => name);

/** A rule's own tests, and those beside its effects. */
export const testsOf = (rule: Rule): Test[] => [rule, ...rule.then].flatMap((one) => one.if ?? []);

export const hasTest = (rule: Rule, name: TestName): boolean =>
  rule.if?.some((test) => testName(test) === name) ?? false;

export const effectNames = (effect: Effect): EffectName[] =>
  EFFECT_NAMES.filter((name) => effect[name] !== undefined);

/** Hands the name and the value of each of an effect's keys to `use`, with their types matched. */
export const withKeys = <Result>(
  effect: Effect,
  use: <Name extends EffectName>(name: Name, value: NonNullable<Effect[Name]>) => Result,
): Result[] =>
  EFFECT_NAMES.flatMap((name) => {
    const value = effect[name];
    return value === undefined ? [] : [use(name, value)];
  });

export const reachesFoes = ({ to }: Effect): boolean => to?.includes('foe') === true;

/** Whether an ability is a kind of active defense. */
export const isDefense = (rules: readonly Rule[]): boolean =>
  rules.some(({ when }) => when === 'defense');
