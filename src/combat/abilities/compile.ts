/** Turns abilities as they are written into what the kernel runs. */
import type { Abilities, Effect, Rule, Test } from '../../core/ability.ts';
import { namesIn, partsOf } from '../../core/amount.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import type { LiveAbility, LiveEffect, LivePart, LivePool, LiveRule, LiveTest } from '../fight.ts';
import { numberOf } from '../moments.ts';
import { NAMES, type Use } from './amount-names.ts';
import { amountsOf, namesFoe } from './amounts.ts';
import { type Figures, RuleAmounts } from './compile-amounts.ts';
import { EFFECTS } from './effects.ts';
import { type Lookup, TESTS } from './tests.ts';
import {
  effectNames,
  isDefense,
  testName,
  testsOf,
  unwrap,
  withKeys,
  withTest,
} from './vocabulary.ts';

export interface Book {
  /** In order of name. */
  readonly abilities: ReadonlyMap<string, LiveAbility>;
  readonly liveRules: readonly LiveRule[];
  readonly words: ReadonlySet<string>;
}

/** What the rules of a lineup can name, besides one another. */
export interface Setting {
  readonly pools: ReadonlyMap<string, LivePool>;
  readonly figures: Figures;
  /** Gives the offset of one more cell among each fighter's own. */
  claim(): number;
}

/** The same in every locale, since a record must replay anywhere. */
export function byName(first: string, second: string): number {
  const [one, other] = [foldName(first), foldName(second)];
  return Number(one > other) - Number(one < other);
}

export function compileBook(book: Abilities, setting: Setting): Book {
  const entries = Object.entries(book).sort(([first], [second]) => byName(first, second));
  const abilities = new Map<string, LiveAbility & { rules: LiveRule[] }>();
  for (const [name, rules] of entries) {
    abilities.set(name, {
      name,
      rules: [],
      isDefense: isDefense(rules),
      given: setting.claim(),
      until: setting.claim(),
    });
  }
  const liveRules: LiveRule[] = [];
  for (const ability of abilities.values()) {
    for (const [place, written] of (book[ability.name] ?? []).entries()) {
      const rule = compileRule(
        written,
        { id: liveRules.length, place, ability },
        abilities,
        setting,
      );
      ability.rules.push(rule);
      liveRules.push(rule);
    }
  }
  const words = liveRules.flatMap(({ written, reads, together }) => [
    ...testsOf(written).map(testName),
    ...written.then.flatMap(effectNames),
    ...(reads.has('margin') ? ['margin'] : []),
    ...(reads.has('damage') ? ['the damage'] : []),
    ...(together ? ['together'] : []),
  ]);
  return { abilities, liveRules, words: new Set(words) };
}

function compileRule(
  written: Rule,
  source: Pick<LiveRule, 'id' | 'place' | 'ability'>,
  abilities: Book['abilities'],
  { pools, figures, claim }: Setting,
): LiveRule {
  const { when, every = 1, uses, cost = 0, check, roll, together = false } = written;
  const chosen = when === 'action' || when === 'defense';
  const amounts = new RuleAmounts(written, figures);
  const named = (use: Use): Lookup => ({
    ability: (name) => abilities.get(name),
    pool: (name) => pools.get(foldName(name)),
    comparison: (text) => amounts.comparison(text, use),
  });
  const [spend] = Object.entries(written.spend ?? {});
  const effects = written.then.map((effect, place) =>
    compileEffect(written, effect, place, amounts, named),
  );
  const testsEffects = effects.some(({ tests }) => tests.length > 0);
  return {
    id: source.id,
    place: source.place,
    ability: source.ability,
    written,
    when: numberOf(when),
    tests: compileTests(written.if, named('test')),
    every,
    uses: uses ?? Infinity,
    cost,
    spend: spend
      ? {
          pool: pools.get(foldName(spend[0])),
          isAny: spend[1] === 'any',
          least: spend[1] === 'any' ? 1 : spend[1],
        }
      : null,
    chosen,
    asked: written.optional === true && !chosen,
    together,
    namesFoe: namesFoe(written),
    reads: amounts.reads,
    readsLoss: amounts.reads.has('damage') || amounts.reads.has('excess'),
    roll: roll === undefined ? null : amounts.roll(String(roll)),
    check: check === undefined ? null : amounts.comparison(check, 'check'),
    effects,
    testsEffects,
    changesAtOnce: !testsEffects && !amounts.reads.has('damage'),
    used: uses === undefined ? -1 : claim(),
    counted: every === 1 ? -1 : claim(),
  };
}

const compileTests = (tests: readonly Test[] | undefined, named: Lookup): LiveTest[] =>
  (tests ?? []).map((test) =>
    withTest(test, (name, value): LiveTest => {
      const { holds, readsHp, isFixed = false } = TESTS[name];
      return { holds: holds(value, named), negated: unwrap(test).negated, readsHp, isFixed };
    }),
  );

function compileEffect(
  rule: Rule,
  written: Effect,
  place: number,
  amounts: RuleAmounts,
  named: (use: Use) => Lookup,
): LiveEffect {
  const { to = 'self', upTo = 0, save } = written;
  const isRout = Boolean(
    rule.together && rule.check && written.flee && to === 'self' && !save && !written.if?.length,
  );
  const parts = withKeys(written, (name, whole) => {
    const {
      happens,
      changes,
      reachesFallen,
      forOwner,
      split,
      amount: amountIn,
      bounds,
    } = EFFECTS[name];
    const use = changes ? 'change' : 'effect';
    return (split?.(whole) ?? [whole]).map((value, place): LivePart & { changes: boolean } => {
      const amount = amountIn?.(value) ?? 0;
      return {
        name: place === 0 ? name : `${name} ${place + 1}`,
        amount: typeof amount === 'number' ? amount : 0,
        varies: typeof amount === 'string' ? amounts.amount(amount, use) : null,
        least: bounds?.[0] ?? 0,
        most: bounds?.[1] ?? LIMITS.hp,
        reachesFallen: reachesFallen === true,
        forOwner: forOwner === true,
        happen: happens(value, { ...written, isRout }, named(use)),
        changes: changes === true,
      };
    });
  }).flat();
  const [changes, others] = [
    parts.filter((part) => part.changes),
    parts.filter((part) => !part.changes),
  ];
  const sides = amountsOf({ when: rule.when, then: [written] }).flatMap((one) => one.sides);
  return {
    place,
    written,
    to,
    tests: compileTests(written.if, named('effect-test')),
    changeTests: compileTests(written.if, named('change-test')),
    readsFacts:
      sides.flatMap(partsOf).some(({ kind }) => kind === 'showing') ||
      sides.flatMap(namesIn).some(({ name }) => NAMES.has(foldName(name))),
    isRout,
    mostPicked: to === 'friend' ? 1 : upTo,
    reachesFallen: parts.some(({ reachesFallen }) => reachesFallen),
    save: save === undefined ? null : amounts.comparison(save, 'save'),
    changes,
    others,
  };
}

/** The fields that are in no key, since no rule that has these words reads them. */
export function unreadFields(words: ReadonlySet<string>): Set<string> {
  const entries = [...Object.entries(TESTS), ...Object.entries(EFFECTS)];
  const unread = new Set(entries.flatMap(([, { reads = [] }]) => reads));
  for (const [word, { reads = [] }] of entries) {
    if (words.has(word)) for (const field of reads) unread.delete(field);
  }
  return unread;
}

/** These abilities, and all that they can give. */
export function bookOf(defined: Abilities, held: Iterable<string>): Abilities {
  const names = new Set(held);
  for (const name of names) {
    for (const { give } of (defined[name] ?? []).flatMap((rule) => rule.then)) {
      if (give !== undefined) names.add(give);
    }
  }
  return Object.fromEntries([...names].sort().map((name) => [name, defined[name] ?? []]));
}

/** Whether anything is to be done as a turn ends. */
export const closesTurns = (book: Abilities): boolean =>
  Object.values(book).some((rules) =>
    rules.some(({ when, then }) => when === 'turn-end' || then.some(({ again }) => again)),
  );
