/**
 * The menus of the sentence builder. Each entry holds the whole rule that picking it would make,
 * and is offered only if the reader of scenario files accepts that rule.
 */
import { namesOfKeys } from '../../combat/abilities/amounts.ts';
import { readAbility } from '../../combat/abilities/read.ts';
import { MOMENT_WORDS, REACH_WORDS } from '../../combat/abilities/sentences.ts';
import { canActAsGiven } from '../../combat/abilities/spans.ts';
import {
  type EffectName,
  effectNames,
  OTHER_EFFECTS,
  REACHES,
  unwrap,
  type Vocabulary,
} from '../../combat/abilities/vocabulary.ts';
import type { Abilities, Effect, Moment, Reach, Rule, Test } from '../../core/ability.ts';
import { writeName } from '../../core/amount.ts';
import type { CharacterKeys } from '../../core/character.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { EFFECT_FORMS, type EffectForm, isFormOf, isTestOf, testForms } from './forms.ts';

export interface Offer {
  /** Tells it from the menu's other entries, however the rule's other words change its label. */
  readonly key: string;
  readonly label: string;
  readonly rule: Rule;
  /** Whether the rule says this now. */
  readonly current: boolean;
}

/** One rule of an ability, or the place after its last. */
export interface Place {
  readonly vocabulary: Vocabulary<unknown>;
  /** Checked, for the laws. */
  readonly options: unknown;
  /** The ability that a new `give`, `cure` or `has` names until another is picked. */
  readonly condition: string;
  /** Every ability that may be named. */
  readonly known: Abilities;
  /** The stats, pools and classes that may be named. */
  readonly keys: CharacterKeys;
  readonly rules: readonly Rule[];
  readonly index: number;
}

export const USUAL_SAVE = '1d20>=11';

export function isLegal({ vocabulary, options, rules, index }: Place, rule: Rule): boolean {
  const written = rules
    .toSpliced(index, 1, rule)
    .map((each) => ({ ...each, if: each.if?.slice(), then: [...each.then] }));
  try {
    readAbility(written, vocabulary, options, { resolve: (name) => name });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Whether an effect gives a condition that would always end before it could act. */
export const endsTooSoon = (
  { vocabulary, known }: Place,
  { when }: Rule,
  effect: Effect,
): boolean => !canActAsGiven(vocabulary, known[effect.give ?? ''] ?? [], when, effect);

/** The first of these rules that is legal, as an entry; or no entry. */
export function offer(
  place: Place,
  label: string,
  rules: readonly Rule[],
  current = false,
): Offer[] {
  const rule = current ? place.rules[place.index] : rules.find((each) => isLegal(place, each));
  return rule ? [{ key: label, label, rule, current }] : [];
}

export const without = <Whole extends object>(whole: Whole, ...keys: (keyof Whole)[]): Whole => {
  const rest = { ...whole };
  for (const key of keys) delete rest[key];
  return rest;
};

export const withEffect = (rule: Rule, index: number, effect: Effect): Rule => ({
  ...rule,
  then: rule.then.toSpliced(index, 1, effect),
});

/** An effect turned on someone else: as it is, and with the save that a law may ask for. */
function aimed(effect: Effect, to: Reach): Effect[] {
  const rest = without(effect, 'to', ...(to.endsWith('s') ? [] : (['upTo'] as const)));
  const turned = to === 'self' ? rest : { ...rest, to };
  return [turned, { save: USUAL_SAVE, ...turned }];
}

/** Whether an effect has a key that reaches somebody, whom `to` names. */
export const hasReach = (effect: Effect): boolean =>
  EFFECT_FORMS.some(({ key, words }) => typeof words !== 'string' && effect[key] !== undefined);

/** The keys that mean nothing once an effect's own key has gone. */
const DEPENDENTS: Partial<Record<EffectName, (keyof Effect)[]>> = {
  harm: ['type'],
  give: ['rounds', 'until'],
};

/** An effect less one of its keys, and whatever hung on that. */
export function lessKey(effect: Effect, key: EffectName): Effect {
  const rest = without(effect, key, ...(DEPENDENTS[key] ?? []));
  const reaches = OTHER_EFFECTS.some((name) => rest[name] !== undefined);
  return reaches ? rest : without(rest, 'to', 'upTo', 'save');
}

/** The ways to put a form into an effect, likeliest first. */
function effectsOf(place: Place, form: EffectForm, rest: Effect, old: Effect): Effect[] {
  const [pool] = Object.keys(old.gain ?? place.keys.pools ?? {});
  if (form.key === 'gain' && pool === undefined) return [];
  const value = form.value === 'name' ? place.condition : form.value;
  const effect = { ...rest, [form.key]: form.key === 'gain' ? { [String(pool)]: value } : value };
  if (typeof form.words === 'string' || hasReach(rest)) return [effect];
  const likely = form.to ?? 'self';
  const { upTo, save } = old;
  const kept = { ...effect, ...(upTo && { upTo }), ...(save && { save }) };
  return [old.to ?? likely, likely, ...REACHES].flatMap((to) => aimed(kept, to));
}

/** What may stand for one key of an effect. With no `key`, what a new effect may be. */
export function effectMenu(place: Place, rule: Rule, index: number, key?: EffectName): Offer[] {
  const old = rule.then[index] ?? {};
  const rest = key ? lessKey(old, key) : old;
  return EFFECT_FORMS.flatMap((form, number) => {
    if (!place.vocabulary.effects[form.key] || rest[form.key] !== undefined) return [];
    const current = key !== undefined && isFormOf(form, old, key);
    const rules = effectsOf(place, form, rest, old).map((each) => withEffect(rule, index, each));
    return offer(place, String(number), rules, current).map((entry) => {
      const { words } = form;
      if (typeof words === 'string') return { ...entry, label: words };
      const { to = 'self' } = at(entry.rule.then, index);
      const verb = words[to === 'self' ? 0 : 1];
      // The subject has a menu of its own just before this one, unless it would change.
      const isSaid = hasReach(old) && to === (old.to ?? 'self');
      return { ...entry, label: isSaid ? verb : `${REACH_WORDS[to]} ${verb}` };
    });
  });
}

export function reachMenu(place: Place, rule: Rule, index: number): Offer[] {
  const effect = at(rule.then, index);
  return REACHES.flatMap((to) => {
    const rules = aimed(effect, to).map((each) => withEffect(rule, index, each));
    return offer(place, REACH_WORDS[to], rules, to === (effect.to ?? 'self'));
  });
}

/** Which of a rule's effects some tests stand beside. Undefined is for the rule's own tests. */
export type Tested = number | undefined;

export const testsAt = (rule: Rule, effect: Tested): readonly Test[] =>
  (effect === undefined ? rule : at(rule.then, effect)).if ?? [];

export function withTests(rule: Rule, effect: Tested, tests: readonly Test[]): Rule {
  const tested = <Part extends Rule | Effect>(part: Part): Part =>
    tests.length > 0 ? { ...part, if: tests } : without(part, 'if');
  return effect === undefined
    ? tested(rule)
    : withEffect(rule, effect, tested(at(rule.then, effect)));
}

/** Past the last test, what a new one may be. */
export function testMenu(place: Place, rule: Rule, index: number, effect?: Tested): Offer[] {
  const tests = testsAt(rule, effect);
  const old = tests[index];
  const made = (test: Test): Rule => withTests(rule, effect, tests.toSpliced(index, 1, test));
  const { test: said } = unwrap(old ?? 'doubles');
  const [name = 'level'] = namesOfKeys(place.keys);
  const compare =
    typeof said === 'object' && 'compare' in said
      ? said.compare
      : ['roll <= 2', 'damage >= 3'].find((text) => isLegal(place, made({ compare: text })));
  return testForms(place.condition, compare ?? `${writeName(name)} >= 1`).flatMap((form) =>
    offer(place, form.label, [made(form.test)], old !== undefined && isTestOf(form, old)),
  );
}

/** A rule moved to another moment, with as much of it as is legal there. */
function movedTo(place: Place, old: Rule, when: Moment): Rule[] {
  const bare = { ...without(old, 'if'), when, then: [] };
  const plain = without(bare, 'every', 'cost', ...(old.uses ? [] : (['refill'] as const)));
  const unrolled = without(plain, 'roll', 'check', 'together');
  let rule: Rule | undefined = [
    bare,
    ...[plain, unrolled].flatMap((each) => [each, { ...each, cost: old.cost || 1 }]),
  ].find((each) => isLegal(place, each));
  if (!rule) return [];
  for (const test of old.if ?? []) {
    const tried: Rule = { ...rule, if: [...(rule.if ?? []), test] };
    if (isLegal(place, tried)) rule = tried;
  }
  for (const effect of old.then) {
    const tried = withEffect(rule, rule.then.length, effect);
    if (isLegal(place, tried)) rule = tried;
  }
  return rule.then.length > 0 ? [rule] : effectMenu(place, rule, 0).map((entry) => entry.rule);
}

export const momentMenu = (place: Place, rule: Rule): Offer[] =>
  place.vocabulary.moments.flatMap((when) =>
    offer(place, MOMENT_WORDS[when], movedTo(place, rule, when), when === rule.when),
  );

/** A rule to begin with, for the place after an ability's last. */
export const newRule = (place: Place): Rule =>
  at(movedTo(place, { when: 'hit', then: [] }, 'hit'), 0);

/** A rule less one key of an effect, or less the effect if that was all of it. */
export function lessEffect(rule: Rule, index: number, key: EffectName): Rule {
  const rest = lessKey(at(rule.then, index), key);
  const left = effectNames(rest).length > 0 ? [rest] : [];
  return { ...rule, then: rule.then.toSpliced(index, 1, ...left) };
}
