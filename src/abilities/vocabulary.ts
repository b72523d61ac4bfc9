import type { Abilities, Effect, Moment, PlainTest, Reach, Rule, Test } from '../core/ability.ts';
import type { Lawgiver } from '../core/new-input.ts';

/** The effects that change a blow. They count at once, and reach nobody. */
export const CHANGES = ['attack', 'pierce', 'atLeast', 'defense', 'damage'] as const;

/** The other effects, in the order that they happen. */
export const OTHER_EFFECTS = [
  'harm',
  'heal',
  'stamina',
  'give',
  'cure',
  'skip',
  'flee',
  'seize',
  'guard',
] as const;

export const PLAIN_TESTS: readonly PlainTest[] = [
  'doubles',
  'ranged',
  'hidden',
  'side-halved',
  'bloodied',
  'foe-bloodied',
  'free-hand',
];

export const REACHES: readonly Reach[] = ['self', 'foe', 'friend', 'friends', 'foes', 'other-foes'];

export type ChangeName = (typeof CHANGES)[number];
export type OtherEffectName = (typeof OTHER_EFFECTS)[number];
export type EffectName = ChangeName | OtherEffectName;
export type TestName = PlainTest | 'face' | 'margin' | 'type' | 'chain' | 'has' | 'foeHas';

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

/** The moments between the reading of a blow's dice and its damage. */
export const IN_A_BLOW: readonly Moment[] = [
  'attack',
  'attacked',
  'hit',
  'struck',
  'miss',
  'missed',
];

/** The moments at which a blow's dice can be tested. */
export const WITH_DICE: readonly Moment[] = [...IN_A_BLOW, 'kill'];

/** The moments that every game has. */
export const MOMENTS: readonly Moment[] = [
  'start',
  'turn',
  'action',
  ...IN_A_BLOW,
  'hurt',
  'kill',
  'friend-down',
  'round-end',
];

/** Whether a rule's other effects wait until the blow has dealt its damage. */
export const waitsForDamage = (when: Moment): boolean =>
  when === 'defense' || IN_A_BLOW.includes(when);

/** The words that every game has, in a game with these moments. */
export function sharedWords(
  moments: readonly Moment[],
): Pick<Vocabulary, 'tests' | 'effects' | 'reaches'> {
  const among = (...some: Moment[]): Moment[] => moments.filter((when) => some.includes(when));
  const withFoe = among('action', 'defense', ...WITH_DICE);
  return {
    tests: {
      doubles: WITH_DICE,
      face: WITH_DICE,
      type: among('defense', 'hurt', ...WITH_DICE),
      'side-halved': moments,
      bloodied: moments,
      'foe-bloodied': withFoe,
      has: moments,
      foeHas: withFoe,
    },
    effects: {
      attack: ['attack'],
      defense: among('attacked', 'defense'),
      damage: ['hit', 'struck'],
      harm: moments.filter((when) => when !== 'hurt' && when !== 'friend-down'),
      heal: moments,
      give: moments,
      cure: moments,
      skip: ['turn'],
      flee: moments,
      guard: moments,
    },
    reaches: {
      self: moments,
      friend: moments,
      friends: moments,
      foe: withFoe,
      foes: moments,
      'other-foes': withFoe,
    },
  };
}

/** A test without its `not`s, and whether they turn it round. */
export function unwrap(test: Test): { test: Exclude<Test, { not: Test }>; negated: boolean } {
  if (typeof test === 'string' || !('not' in test)) return { test, negated: false };
  const inner = unwrap(test.not);
  return { test: inner.test, negated: !inner.negated };
}

export function testName(given: Test): TestName {
  const { test } = unwrap(given);
  if (typeof test === 'string') return test;
  if ('face' in test) return 'face';
  if ('margin' in test) return 'margin';
  if ('type' in test) return 'type';
  if ('chain' in test) return 'chain';
  return 'has' in test ? 'has' : 'foeHas';
}

export const hasTest = (rule: Rule, name: TestName): boolean =>
  rule.if?.some((test) => testName(test) === name) ?? false;

export const effectNames = (effect: Effect): EffectName[] =>
  [...CHANGES, ...OTHER_EFFECTS].filter((name) => effect[name] !== undefined);

export const reachesFoes = ({ to }: Effect): boolean =>
  to === 'foe' || to === 'foes' || to === 'other-foes';

/** Whether an action needs a foe to be chosen. */
export const namesFoe = (rule: Rule): boolean =>
  hasTest(rule, 'foe-bloodied') ||
  hasTest(rule, 'foeHas') ||
  rule.then.some(({ to }) => to === 'foe' || to === 'other-foes');

/** Whether an ability is a kind of active defense. */
export const isDefense = (rules: readonly Rule[]): boolean =>
  rules.some(({ when }) => when === 'defense');
