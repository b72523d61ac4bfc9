/** The menu of all that can be added to a rule. */
import type { Effect, Rule } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import {
  effectMenu,
  endsTooSoon,
  type Offer,
  offer,
  type Place,
  type Tested,
  testMenu,
  testsAt,
  USUAL_SAVE,
  withEffect,
} from './menus.ts';

/** More tests than this could not be read as a sentence. */
const MOST_TESTS = 10;

function ruleClauses(
  { keys }: Place,
  { spend, uses, every, check }: Rule,
): [string, Partial<Rule> | false][] {
  const [pool] = Object.keys(keys.pools ?? {});
  return [
    ['A limit on uses', { uses: 1 }],
    ['Only one time in several', { every: 2 }],
    ['When its count starts afresh', (uses ?? every) !== undefined && { refill: 'fight' }],
    ['A cost in stamina', { cost: 1 }],
    ['A cost from a pool', pool !== undefined && { spend: { [pool]: 1 } }],
    ['Only if I choose', { optional: true }],
    ['Dice for its effects to read', { roll: spend ? '(spent)d6' : '1d6' }],
    ['Only on a roll', { check: '1d6>=4' }],
    ['One roll for my whole side', check !== undefined && { together: true }],
  ];
}

/** Each has its forms, of which the first that is of any use is offered. */
const EFFECT_CLAUSES: readonly (readonly [string, Effect, ...Effect[]])[] = [
  ['A type of damage', { type: 'fire' }],
  ['An end, after some rounds', { rounds: 2 }],
  ['An end, at a next turn', { until: 'turn' }, { until: 'giver-turn' }],
  ['A limit on how many it reaches', { upTo: 1 }],
  ['A saving roll', { save: USUAL_SAVE }],
];

const first = (label: string, entries: readonly Offer[]): Offer[] =>
  entries.slice(0, 1).map((entry) => ({ ...entry, key: label, label }));

/** The tests that could come next. Beside an effect of a rule that rolls, a comparison is likeliest. */
function newTests(place: Place, rule: Rule, effect?: Tested): Offer[] {
  const tests = testsAt(rule, effect);
  if (tests.length >= MOST_TESTS) return [];
  const added = (entry: Offer): unknown => testsAt(entry.rule, effect).at(-1);
  const unused = testMenu(place, rule, tests.length, effect).filter(
    (entry) => !tests.some((test) => test === added(entry)),
  );
  const comparisons = unused.filter((entry) => 'compare' in Object(added(entry)));
  return effect !== undefined && rule.roll !== undefined ? [...comparisons, ...unused] : unused;
}

/** The clauses that a rule does not have yet. */
export function additionMenu(place: Place, rule: Rule): Offer[] {
  const lacks = (whole: object, clause: object): boolean =>
    Object.keys(clause).every((key) => !(key in whole));
  const { then } = rule;
  const forEffect = (effect: Effect, index: number): Offer[] => {
    const labelled = (words: string): string =>
      then.length > 1 ? `${words}, for effect ${index + 1}` : words;
    const clauses = EFFECT_CLAUSES.flatMap(([words, ...forms]) => {
      const made = forms
        .map((clause) => ({ ...effect, ...clause }))
        .filter((one) => !endsTooSoon(place, rule, one))
        .map((one) => withEffect(rule, index, one));
      return lacks(effect, forms[0]) ? offer(place, labelled(words), made) : [];
    });
    return [
      ...clauses,
      ...first(labelled('A test beside the effect'), newTests(place, rule, index)),
    ];
  };
  return [
    ...first('A test: if…', newTests(place, rule)),
    ...first(
      'Another effect',
      then.length < LIMITS.effects ? effectMenu(place, rule, then.length) : [],
    ),
    ...ruleClauses(place, rule).flatMap(([label, clause]) =>
      clause && lacks(rule, clause) ? offer(place, label, [{ ...rule, ...clause }]) : [],
    ),
    ...then.flatMap(forEffect),
  ];
}
