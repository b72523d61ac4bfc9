import type { Effect, Moment, Rule, Test } from '../../core/ability.ts';
import { InputError, refuse, within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { WrittenRule } from './schema.ts';
import {
  effectNames,
  OTHER_EFFECTS,
  reachesFoes,
  testName,
  type Vocabulary,
} from './vocabulary.ts';

/** Spells the name of an ability as its definition does, or throws an InputError. */
type Resolve = (name: string) => string;

/** Maps one thing or a list of them, so that each problem is placed as it was written. */
const each = <In, Out>(written: In | In[], read: (item: In, index: number) => Out): Out[] =>
  Array.isArray(written)
    ? written.map((item, index) => within([index], () => read(item, index)))
    : [read(written, 0)];

/** Checks an ability against a game's vocabulary, and gives every list its brackets. */
export function readAbility<Options>(
  written: WrittenRule | WrittenRule[],
  vocabulary: Vocabulary<Options>,
  options: Options,
  resolve: Resolve,
): Rule[] {
  const rules = each(written, (rule) => readRule(rule, resolve));
  each(written, (rule, index) => {
    // A law says more than a list of legal moments would, so it speaks first.
    vocabulary.checkLaws?.(at(rules, index), rules, options);
    checkWords(rule, vocabulary);
  });
  return rules;
}

function readRule({ if: tests, then, ...rule }: WrittenRule, resolve: Resolve): Rule {
  if (then === undefined && rule.when !== 'defense') throw new InputError('"then" is missing.');
  const { when, ...terms } = rule;
  return {
    when,
    ...(tests && { if: within(['if'], () => each(tests, (test) => readTest(test, resolve))) }),
    ...terms,
    then: within(['then'], () => each(then ?? [], (effect) => readEffect(effect, resolve))),
  };
}

function readTest(test: Test, resolve: Resolve): Test {
  if (typeof test === 'string') return test;
  if ('not' in test) return { not: within(['not'], () => readTest(test.not, resolve)) };
  if ('has' in test) return { has: within(['has'], () => resolve(test.has)) };
  if ('foeHas' in test) return { foeHas: within(['foeHas'], () => resolve(test.foeHas)) };
  return test;
}

function readEffect(effect: Effect, resolve: Resolve): Effect {
  const { give, cure, to = 'self' } = effect;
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
  needs('upTo', to.endsWith('s'), 'a group: "to" friends, foes or other-foes');
  needs(
    'save',
    others.length > 0,
    'an effect that reaches somebody. Here, use the rule\'s "check"',
  );
  if (others.length === 0) {
    const { to: _to, upTo: _upTo, ...changes } = effect;
    return changes;
  }
  if (to !== 'self' && others.every((name) => name === 'skip' || name === 'seize')) {
    refuse(['to'], `"${others[0]}" is for the rule's owner alone. Give others a condition.`);
  }
  if (effect.guard && reachesFoes(effect)) refuse(['to'], 'Only a friend can be guarded.');
  return {
    ...effect,
    ...(give !== undefined && { give: within(['give'], () => resolve(give)) }),
    ...(cure !== undefined && { cure: within(['cure'], () => resolve(cure)) }),
  };
}

function checkWords<Options>(rule: WrittenRule, vocabulary: Vocabulary<Options>): void {
  const { when } = rule;
  if (rule.cost !== undefined) within(['cost'], () => checkWord('cost', vocabulary.costs, when));
  within(['if'], () =>
    each(rule.if ?? [], (test) =>
      checkWord(testName(test), vocabulary.tests[testName(test)], when),
    ),
  );
  within(['then'], () =>
    each(rule.then ?? [], (effect) => {
      if (effect.harm !== undefined && (when === 'hurt' || when === 'friend-down')) {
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
