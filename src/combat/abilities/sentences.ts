import type { Effect, Moment, Reach, Rule, Test } from '../../core/ability.ts';
import { counted, listed } from '../../core/wording.ts';
import { EFFECTS } from './effects.ts';
import { TESTS } from './tests.ts';
import { isDefense, reachesFoes, unwrap, withKeys, withTest } from './vocabulary.ts';

/** How the sentence of a rule begins. Its owner speaks. */
export const MOMENT_WORDS: Readonly<Record<Moment, string>> = {
  start: 'When I enter the fight',
  turn: 'When my turn comes',
  action: 'As an action',
  attack: 'When I attack',
  attacked: 'When I am attacked',
  hit: 'When I hit',
  struck: 'When I am hit',
  miss: 'When I miss',
  missed: 'When an attack misses me',
  defense: 'As an active defense',
  hurt: 'When I lose HP',
  kill: 'When my blow fells a foe',
  'friend-down': 'When a friend falls or flees',
  'round-end': 'When a round ends',
};

export const REACH_WORDS: Readonly<Record<Reach, string>> = {
  self: 'I',
  foe: 'the foe',
  friend: 'a friend of my choice',
  friends: 'everyone on my side',
  foes: 'every foe',
  'other-foes': 'every other foe',
};

export const describeTest = (test: Test): string =>
  withTest(test, (name, value) => TESTS[name].says(value))[unwrap(test).negated ? 1 : 0];

function whom({ to = 'self', upTo }: Effect): string {
  if (upTo === undefined) return REACH_WORDS[to];
  const noun = to === 'friends' ? 'friend' : to === 'foes' ? 'foe' : 'other foe';
  return upTo === 1 ? `one ${noun} of my choice` : `each of up to ${counted(upTo, noun)}`;
}

export function describeEffect(effect: Effect): string {
  const who = whom(effect);
  const does = (mine: string, theirs: string): string => `${who} ${who === 'I' ? mine : theirs}`;
  const what = listed(
    withKeys(effect, (name, value) => EFFECTS[name].says(value, { who, does }, effect)),
  );
  return effect.save === undefined ? what : `${what}, unless spared by a roll of ${effect.save}`;
}

/** The moments of an attack at which its maker's rules fire. */
const ATTACKING: readonly Moment[] = ['attack', 'hit', 'miss', 'kill'];

/** All that a rule does. An attack or an action gives its maker back at most its cost less 1. */
export function describeEffects({ when, cost = 0, then }: Rule): string {
  let refund = Math.max(0, cost - 1);
  const describe = (effect: Effect): string => {
    const { stamina = 0, to = 'self' } = effect;
    if (stamina <= 0 || reachesFoes(effect)) return describeEffect(effect);
    if (ATTACKING.includes(when)) {
      return `${describeEffect(effect)} (for me, at most the attack's cost less 1)`;
    }
    if (when !== 'action') return describeEffect(effect);
    const mine = Math.min(stamina, refund);
    if (to === 'self') {
      refund -= mine;
      return describeEffect({ ...effect, stamina: mine });
    }
    return describeEffect(effect) + (mine < stamina ? ` (for me, at most ${mine})` : '');
  };
  return then.map(describe).join(', and ');
}

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

/** "When I hit, if the dice are doubles, the foe is Poisoned." */
export function describeRule(rule: Rule): string {
  const { every = 1, uses, cost = 0, check } = rule;
  const clauses = [
    MOMENT_WORDS[rule.when],
    rule.if?.length ? `if ${listed(rule.if.map(describeTest))}` : '',
    every > 1 ? `one time in ${every}` : '',
    cost > 0 ? `for ${cost} stamina` : '',
    rule.optional ? 'if I choose' : '',
    check === undefined ? '' : `on a roll of ${check}`,
    describeEffects(rule) || 'I defend',
  ];
  return `${clauses.filter(Boolean).join(', ')}${uses === undefined ? '' : ` (${times(uses)})`}.`;
}

/** An ability in words, a sentence for each rule. */
export function describeAbility(rules: readonly Rule[]): string {
  if (rules.length === 0) return 'A marker, with no effect of its own.';
  if (!isDefense(rules)) return rules.map(describeRule).join(' ');
  const declared = rules.filter(({ when }) => when === 'defense').map(describeRule);
  const others = rules
    .filter(({ when }) => when !== 'defense')
    .map((rule) => `In that exchange, ${describeRule(rule).replace(/^./, (c) => c.toLowerCase())}`);
  return [...declared, ...others].join(' ');
}
