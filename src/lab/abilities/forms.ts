/** Each word of the vocabulary as a menu offers it, with a value to start from. */
import { describeTest } from '../../combat/abilities/sentences.ts';
import {
  type EffectName,
  PLAIN_TESTS,
  type TestName,
  testName,
  unwrap,
} from '../../combat/abilities/vocabulary.ts';
import type { Effect, Reach, Test } from '../../core/ability.ts';
import { isLoss } from './signs.ts';

export interface EffectForm {
  readonly key: EffectName;
  /** A number below 0 here makes this the form for all losses. A name, or a pool, is filled in later. */
  readonly value: number | true | 'name';
  /** A whole clause; or for an effect that reaches somebody, what "I" do and what another does. */
  readonly words: string | readonly [mine: string, theirs: string];
  /** Whom it is likeliest to be meant for. */
  readonly to?: Reach;
}

export const EFFECT_FORMS: readonly EffectForm[] = [
  { key: 'attack', value: 1, words: 'my Attack rises by' },
  { key: 'attack', value: -1, words: 'my Attack falls by' },
  { key: 'pierce', value: 1, words: 'I ignore Defense, up to' },
  { key: 'atLeast', value: 1, words: 'I deal at least' },
  { key: 'defense', value: 1, words: 'my Defense rises by' },
  { key: 'defense', value: -1, words: 'my Defense falls by' },
  { key: 'damage', value: 1, words: 'the damage rises by' },
  { key: 'damage', value: -1, words: 'the damage falls by' },
  { key: 'harm', value: 1, words: ['lose HP', 'loses HP'], to: 'foe' },
  { key: 'heal', value: 1, words: ['regain HP', 'regains HP'] },
  { key: 'stamina', value: 1, words: ['gain stamina', 'gains stamina'] },
  { key: 'stamina', value: -1, words: ['lose stamina', 'loses stamina'], to: 'foe' },
  { key: 'gain', value: 1, words: ['gain, in a pool,', 'gains, in a pool,'] },
  { key: 'gain', value: -1, words: ['lose, from a pool,', 'loses, from a pool,'], to: 'foe' },
  { key: 'give', value: 'name', words: ['become', 'becomes'], to: 'foe' },
  { key: 'cure', value: 'name', words: ['am no longer', 'is no longer'] },
  { key: 'skip', value: true, words: 'I lose the turn' },
  { key: 'flee', value: true, words: ['flee', 'flees'] },
  { key: 'seize', value: true, words: 'I hold the initiative afterwards' },
  { key: 'guard', value: true, words: ['am guarded by me', 'is guarded by me'], to: 'friend' },
  { key: 'again', value: true, words: 'I may attack again' },
];

const isLessening = ({ value }: EffectForm): boolean => typeof value === 'number' && value < 0;

/** Whether one key of an effect is worded as a loss. Of several pools, the first decides. */
export function lessens(effect: Effect, key: EffectName): boolean {
  if (!EFFECT_FORMS.some((form) => form.key === key && isLessening(form))) return false;
  const [amount] = key === 'gain' ? Object.values(effect.gain ?? {}) : [effect[key]];
  return amount !== undefined && amount !== true && isLoss(amount);
}

export const isFormOf = (form: EffectForm, effect: Effect, key: EffectName): boolean =>
  form.key === key && isLessening(form) === lessens(effect, key);

export interface TestForm {
  readonly name: TestName;
  readonly negated: boolean;
  readonly label: string;
  readonly test: Test;
}

/** A test for an ability starts with `ability`, and a comparison with `compare`. */
export function testForms(ability: string, compare: string): TestForm[] {
  const forms: readonly (readonly [Test, string, string])[] = [
    ...PLAIN_TESTS.map((test) => [test, describeTest(test), describeTest({ not: test })] as const),
    [{ face: [6] }, 'the Attack die shows', 'the Attack die does not show'],
    [{ margin: 7 }, 'the margin is at least', 'the margin is less than'],
    [{ type: 'fire' }, 'the type of damage is', 'the type of damage is not'],
    [{ chain: 2 }, 'the attacks in a row are at least', 'the attacks in a row are fewer than'],
    [{ compare }, 'a comparison holds:', 'a comparison fails:'],
    [{ has: ability }, 'I have', 'I do not have'],
    [{ foeHas: ability }, 'the foe has', 'the foe does not have'],
  ];
  return forms.flatMap(([test, holds, fails]) => [
    { name: testName(test), negated: false, label: holds, test },
    { name: testName(test), negated: true, label: fails, test: { not: test } },
  ]);
}

export const isTestOf = ({ name, negated }: TestForm, test: Test): boolean =>
  name === testName(test) && negated === unwrap(test).negated;
