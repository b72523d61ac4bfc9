import type { Abilities, Effect, Moment } from '../core/ability.ts';
import { abilitiesOf, holdingsOf } from './holdings.ts';
import type { AbilityState, Holder, WithAbilities } from './state.ts';
import {
  type EffectName,
  effectNames,
  reachesFoes,
  type TestName,
  testName,
  unwrap,
} from './vocabulary.ts';

/** The words that occur among some abilities. */
export interface Summary {
  readonly moments: ReadonlySet<Moment>;
  readonly tests: ReadonlySet<TestName>;
  readonly effects: ReadonlySet<EffectName>;
  /** The faces that each `face` test lists. */
  readonly faces: readonly (readonly number[])[];
  /** The highest number that a `chain` test has; 0 if there is none. */
  readonly chain: number;
}

const summaries = new WeakMap<Abilities, Summary>();

export function summaryOf(book: Abilities): Summary {
  const known = summaries.get(book);
  if (known !== undefined) return known;
  const rules = Object.values(book).flat();
  const tests = rules.flatMap((rule) => rule.if ?? []).map((test) => unwrap(test).test);
  const keyed = tests.filter((test) => typeof test !== 'string');
  const summary: Summary = {
    moments: new Set(rules.map(({ when }) => when)),
    tests: new Set(tests.map(testName)),
    effects: new Set(rules.flatMap((rule) => rule.then.flatMap(effectNames))),
    faces: keyed.flatMap((test) => ('face' in test ? [test.face] : [])),
    chain: keyed.reduce((most, test) => ('chain' in test ? Math.max(most, test.chain) : most), 0),
  };
  summaries.set(book, summary);
  return summary;
}

/** Whether any rule can ever fire. */
export const hasRules = (abilities: AbilityState | undefined): boolean =>
  abilities !== undefined && summaryOf(abilities.book).moments.size > 0;

/** What a fighter has now, or could have by changing weapons. */
const namesOf = (abilities: AbilityState, fighter: Pick<Holder, 'holdings'>): string[] => [
  ...abilitiesOf(abilities, holdingsOf(fighter)),
  ...holdingsOf(fighter).carried,
];

const effectsOf = (defined: Abilities, name: string): Effect[] =>
  (defined[name] ?? []).flatMap((rule) => rule.then);

const only = (defined: Abilities, names: ReadonlySet<string>): Abilities =>
  Object.fromEntries([...names].sort().map((name) => [name, defined[name] ?? []]));

/** The abilities of these fighters and of the work in hand, and all that those can give. */
export function bookFor(
  abilities: AbilityState,
  fighters: readonly Pick<Holder, 'holdings'>[],
): Abilities {
  const { defined, book, queue, blow } = abilities;
  const names = new Set(fighters.flatMap((fighter) => namesOf(abilities, fighter)));
  for (const task of [...queue, ...(blow?.waiting ?? [])]) {
    if ('ability' in task) names.add(task.ability);
  }
  for (const name of names) {
    for (const { give } of effectsOf(defined, name)) if (give !== undefined) names.add(give);
  }
  const before = Object.keys(book);
  const same = before.length === names.size && before.every((name) => names.has(name));
  return same ? book : only(defined, names);
}

const NO_BOOK: Abilities = {};

/**
 * The words of the abilities that can come into play in a fight, those reached by `give` included.
 * Given a fighter, only of those that it can come to have.
 */
export function wordsInPlay({ abilities, fighters }: WithAbilities, fighter?: string): Summary {
  if (abilities === undefined) return summaryOf(NO_BOOK);
  const { book, queue, blow } = abilities;
  if (fighter === undefined) return summaryOf(book);
  const held = new Map(fighters.map(({ name }) => [name, new Set<string>()]));
  const add = (holder: Holder, name: string): void => {
    const names = held.get(holder.name);
    if (names === undefined || names.has(name)) return;
    names.add(name);
    for (const effect of effectsOf(book, name)) {
      if (effect.give === undefined) continue;
      for (const other of fighters) if (canReach(effect, holder, other)) add(other, effect.give);
    }
  };
  for (const holder of fighters) {
    for (const name of namesOf(abilities, holder)) add(holder, name);
    for (const task of [...queue, ...(blow?.waiting ?? [])]) {
      if ('ability' in task && task.fighter === holder.name) add(holder, task.ability);
    }
  }
  return summaryOf(only(book, held.get(fighter) ?? new Set()));
}

function canReach(effect: Effect, owner: Holder, other: Holder): boolean {
  if ((effect.to ?? 'self') === 'self') return other === owner;
  return reachesFoes(effect) === (other.side !== owner.side);
}
