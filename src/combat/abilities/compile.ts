/** Turns abilities as they are written into what the kernel runs. */
import type { Abilities, Effect, Rule } from '../../core/ability.ts';
import { foldName } from '../../core/names.ts';
import { diceNamed } from '../dice.ts';
import type { LiveAbility, LiveEffect, LivePart, LiveRule, LiveTest } from '../fight.ts';
import { numberOf } from '../moments.ts';
import { EFFECTS } from './effects.ts';
import { type Lookup, TESTS } from './tests.ts';
import {
  effectNames,
  isDefense,
  namesFoe,
  testName,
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

/** The same in every locale, since a record must replay anywhere. */
export function byName(first: string, second: string): number {
  const [one, other] = [foldName(first), foldName(second)];
  return Number(one > other) - Number(one < other);
}

/** `claim` gives the offset of one more cell among each fighter's own. */
export function compileBook(book: Abilities, claim: () => number): Book {
  const entries = Object.entries(book).sort(([first], [second]) => byName(first, second));
  const abilities = new Map<string, LiveAbility & { rules: LiveRule[] }>();
  for (const [name, rules] of entries) {
    abilities.set(name, {
      name,
      rules: [],
      isDefense: isDefense(rules),
      given: claim(),
      until: claim(),
    });
  }
  const named: Lookup = (name) => abilities.get(name);
  const liveRules: LiveRule[] = [];
  for (const ability of abilities.values()) {
    for (const [place, written] of (book[ability.name] ?? []).entries()) {
      const rule = compileRule(written, { id: liveRules.length, place, ability }, named, claim);
      ability.rules.push(rule);
      liveRules.push(rule);
    }
  }
  const words = liveRules.flatMap(({ written }) => [
    ...(written.if ?? []).map(testName),
    ...written.then.flatMap(effectNames),
  ]);
  return { abilities, liveRules, words: new Set(words) };
}

function compileRule(
  written: Rule,
  source: Pick<LiveRule, 'id' | 'place' | 'ability'>,
  named: Lookup,
  claim: () => number,
): LiveRule {
  const { when, every = 1, uses, cost = 0, check } = written;
  const chosen = when === 'action' || when === 'defense';
  return {
    id: source.id,
    place: source.place,
    ability: source.ability,
    written,
    when: numberOf(when),
    tests: (written.if ?? []).map((test) =>
      withTest(test, (name, value): LiveTest => {
        const { holds, readsHp } = TESTS[name];
        return { holds: holds(value, named), negated: unwrap(test).negated, readsHp };
      }),
    ),
    every,
    uses: uses ?? Infinity,
    cost,
    chosen,
    asked: written.optional === true && !chosen,
    namesFoe: namesFoe(written),
    check: check === undefined ? null : diceNamed(check),
    effects: written.then.map((effect, place) => compileEffect(effect, place, named)),
    used: uses === undefined ? -1 : claim(),
    counted: every === 1 ? -1 : claim(),
  };
}

function compileEffect(written: Effect, place: number, named: Lookup): LiveEffect {
  const { to = 'self', upTo = 0, save } = written;
  const parts = withKeys(written, (name, value): LivePart & { changes: boolean } => {
    const { happens, changes, reachesFallen, forOwner, namesAbility } = EFFECTS[name];
    return {
      name,
      amount: typeof value === 'number' ? value : 0,
      dice: typeof value === 'string' && !namesAbility ? diceNamed(value) : null,
      reachesFallen: reachesFallen === true,
      forOwner: forOwner === true,
      happen: happens(value, written, named),
      changes: changes === true,
    };
  });
  return {
    place,
    written,
    to,
    mostPicked: to === 'friend' ? 1 : upTo,
    reachesFallen: parts.some(({ reachesFallen }) => reachesFallen),
    save: save === undefined ? null : diceNamed(save),
    changes: parts.filter(({ changes }) => changes),
    others: parts.filter(({ changes }) => !changes),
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
