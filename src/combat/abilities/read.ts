import type { Effect, Moment, Rule, Test } from '../../core/ability.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { InputError, type Path, refuse, within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { spelt } from '../../core/shapes.ts';
import { amountsOf, checkAmount } from './amounts.ts';
import { EFFECTS, HARMLESS } from './effects.ts';
import type { WrittenEffect, WrittenRule } from './schema.ts';
import {
  effectNames,
  OTHER_EFFECTS,
  reachesFoes,
  testName,
  type Vocabulary,
} from './vocabulary.ts';

/** What a rule may name. */
export interface Names {
  /** Spells the name of an ability as its definition does, or throws an InputError. */
  resolve(name: string): string;
  /** Without these, the names of stats, pools and classes are taken on trust. */
  readonly keys?: CharacterKeys | undefined;
}

const isList = <Item>(written: Item | readonly Item[]): written is readonly Item[] =>
  Array.isArray(written);

/** Maps one thing or a list of them, so that each problem is placed as it was written. */
const each = <In, Out>(
  written: In | readonly In[],
  read: (item: In, index: number) => Out,
): Out[] =>
  isList(written)
    ? written.map((item, index) => within([index], () => read(item, index)))
    : [read(written, 0)];

/** Checks an ability against a game's vocabulary, and gives every list its brackets. */
export function readAbility<Options>(
  written: WrittenRule | WrittenRule[],
  vocabulary: Vocabulary<Options>,
  options: Options,
  names: Names,
): Rule[] {
  const rules = each(written, (rule) => readRule(rule, names));
  each(written, (rule, index) => {
    for (const amount of amountsOf(at(rules, index))) {
      within(asWritten(amount.path, rule), () =>
        checkAmount(vocabulary, at(rules, index), amount, names.keys),
      );
    }
    // A law says more than a list of legal moments would, so it speaks first.
    vocabulary.checkLaws?.(at(rules, index), rules, options);
    checkWords(rule, vocabulary);
  });
  return rules;
}

/** A path into a rule whose lists have brackets, without the indexes of those that were written bare. */
function asWritten(path: Path, rule: WrittenRule): Path {
  let part: unknown = rule;
  return path.filter((key) => {
    if (typeof key === 'number' && !Array.isArray(part)) return false;
    part = Object(part)[key];
    return true;
  });
}

function readRule({ if: tests, then, ...rule }: WrittenRule, names: Names): Rule {
  if (then === undefined && rule.when !== 'defense') throw new InputError('"then" is missing.');
  const { when, ...terms } = rule;
  const { spend, together, optional, refill, uses, every } = terms;
  if (refill !== undefined && (uses ?? every) === undefined)
    refuse(['refill'], '"refill" needs "uses" or "every" beside it.');
  if (together && (optional || Object.values(spend ?? {}).includes('any'))) {
    refuse(
      ['together'],
      'Nobody can choose for a whole side, so this cannot be "optional", or spend "any".',
    );
  }
  return {
    when,
    ...readTests(tests, names),
    ...terms,
    ...(spend && { spend: within(['spend'], () => readPools(spend, names)) }),
    then: within(['then'], () => each(then ?? [], (effect) => readEffect(effect, names))),
  };
}

const readPools = <Value>(
  pools: Readonly<Record<string, Value>>,
  { keys }: Names,
): Record<string, Value> => (keys ? spelt('pool', pools, keys.pools) : pools);

const readTests = (tests: WrittenEffect['if'], { resolve }: Names): { if?: Test[] } =>
  tests === undefined
    ? {}
    : { if: within(['if'], () => each(tests, (test) => readTest(test, resolve))) };

function readTest(test: Test, resolve: Names['resolve']): Test {
  if (typeof test === 'string') return test;
  if ('not' in test) return { not: within(['not'], () => readTest(test.not, resolve)) };
  if ('has' in test) return { has: within(['has'], () => resolve(test.has)) };
  if ('foeHas' in test) return { foeHas: within(['foeHas'], () => resolve(test.foeHas)) };
  return test;
}

function readEffect({ if: tests, ...keys }: WrittenEffect, names: Names): Effect {
  const effect: Effect = { ...readTests(tests, names), ...keys };
  const { resolve } = names;
  const { gain, give, cure, to = 'self' } = effect;
  const needs = (key: keyof Effect, met: boolean, what: string): void => {
    if (effect[key] !== undefined && !met) refuse([key], `"${key}" needs ${what}.`);
  };
  needs('type', effect.harm !== undefined, '"harm" beside it');
  needs('rounds', give !== undefined, '"give" beside it');
  needs('until', give !== undefined, '"give" beside it');
  if (effectNames(effect).length === 0) {
    throw new InputError('This effect does nothing. Give it a key such as "harm" or "give".');
  }
  const others = OTHER_EFFECTS.filter((name) => effect[name] !== undefined);
  needs('upTo', to.endsWith('s'), 'a group: "to" friends, foes, other-foes or front-foes');
  needs(
    'save',
    others.length > 0,
    'an effect that reaches somebody. Here, use the rule\'s "check"',
  );
  if (others.length === 0) {
    const { to: _to, upTo: _upTo, ...changes } = effect;
    return changes;
  }
  if (to !== 'self' && others.every((name) => EFFECTS[name].forOwner)) {
    refuse(['to'], `"${others[0]}" is for the rule's owner alone. Give others a condition.`);
  }
  if (effect.guard && reachesFoes(effect)) refuse(['to'], 'Only a friend can be guarded.');
  return {
    ...effect,
    ...(gain && { gain: within(['gain'], () => readPools(gain, names)) }),
    ...(give !== undefined && { give: within(['give'], () => resolve(give)) }),
    ...(cure !== undefined && { cure: within(['cure'], () => resolve(cure)) }),
  };
}

function checkWords<Options>(rule: WrittenRule, vocabulary: Vocabulary<Options>): void {
  const { when } = rule;
  if (rule.cost !== undefined) within(['cost'], () => checkWord('cost', vocabulary.costs, when));
  const checkTests = (tests: WrittenEffect['if'] = []): unknown =>
    within(['if'], () =>
      each(tests, (test) => checkWord(testName(test), vocabulary.tests[testName(test)], when)),
    );
  checkTests(rule.if);
  within(['then'], () =>
    each(rule.then ?? [], ({ if: tests, ...effect }) => {
      checkTests(tests);
      if (effect.harm !== undefined && HARMLESS.includes(when)) {
        refuse(['harm'], `So that nothing loops, a "${when}" rule may not harm.`);
      }
      for (const name of effectNames(effect)) {
        within([name], () => checkWord(name, vocabulary.effects[name], when));
      }
      const { to } = effect;
      if (to === undefined || OTHER_EFFECTS.every((name) => effect[name] === undefined)) return;
      within(['to'], () => checkWord(`to: ${to}`, vocabulary.reaches[to], when));
    }),
  );
}

function checkWord(word: string, legal: readonly Moment[] | undefined, when: Moment): void {
  if (!legal?.length) throw new InputError(`This ruleset has no "${word}".`);
  if (legal.includes(when)) return;
  throw new InputError(`"${word}" cannot be used at "${when}", only at: ${legal.join(', ')}.`);
}
