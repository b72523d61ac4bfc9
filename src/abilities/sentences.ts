import type { Amount, Effect, Moment, PlainTest, Reach, Rule, Test } from '../core/ability.ts';
import { counted, listed } from '../core/wording.ts';
import { type EffectName, effectNames, isDefense, reachesFoes, unwrap } from './vocabulary.ts';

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

/** Each test as it holds, and as it does not. */
const TEST_WORDS: Readonly<Record<PlainTest, readonly [string, string]>> = {
  doubles: ['the dice are doubles', 'the dice are not doubles'],
  ranged: ['the attack is ranged', 'the attack is not ranged'],
  hidden: ['the attacker was hidden', 'the attacker was not hidden'],
  'side-halved': ['half my side is down or has fled', 'more than half my side stands'],
  bloodied: ['I am at half HP or less', 'I am above half HP'],
  'foe-bloodied': ['the foe is at half HP or less', 'the foe is above half HP'],
  'free-hand': ['I have a free hand', 'I have no free hand'],
};

export const REACH_WORDS: Readonly<Record<Reach, string>> = {
  self: 'I',
  foe: 'the foe',
  friend: 'a friend of my choice',
  friends: 'everyone on my side',
  foes: 'every foe',
  'other-foes': 'every other foe',
};

export function describeTest(given: Test): string {
  const { test, negated } = unwrap(given);
  if (typeof test === 'string') return TEST_WORDS[test][negated ? 1 : 0];
  const not = negated ? 'not ' : '';
  if ('face' in test) {
    return `the Attack die ${negated ? 'does not show' : 'shows'} ${test.face.join(' or ')}`;
  }
  if ('margin' in test) return `the margin is ${not}at least ${test.margin}`;
  if ('type' in test) return `the damage is ${not}${test.type}`;
  if ('chain' in test)
    return `the attacker has ${not}made ${counted(test.chain, 'attack')} in a row`;
  if ('has' in test) return `I ${negated ? 'do not have' : 'have'} ${test.has}`;
  return `the foe ${negated ? 'does not have' : 'has'} ${test.foeHas}`;
}

function whom({ to = 'self', upTo }: Effect): string {
  if (upTo === undefined) return REACH_WORDS[to];
  const noun = to === 'friends' ? 'friend' : to === 'foes' ? 'foe' : 'other foe';
  return upTo === 1 ? `one ${noun} of my choice` : `each of up to ${counted(upTo, noun)}`;
}

const moreOrLess = (amount: Amount): string =>
  typeof amount === 'number' && amount < 0 ? `${-amount} less` : `${amount} more`;

function span({ rounds, until, to = 'self' }: Effect): string {
  const whose = until === 'giver-turn' || to === 'self' ? 'my' : 'its';
  const ends = [
    ...(rounds === undefined ? [] : [` for ${counted(rounds, 'round')}`]),
    ...(until === undefined ? [] : [` until ${whose} next turn`]),
  ];
  return ends.join(' or');
}

function describeKey(name: EffectName, effect: Effect): string {
  const who = whom(effect);
  const does = (mine: string, theirs: string): string => `${who} ${who === 'I' ? mine : theirs}`;
  const { attack = 0, defense = 0, damage = 0, stamina = 0, type } = effect;
  switch (name) {
    case 'attack':
      return `I have ${moreOrLess(attack)} Attack`;
    case 'pierce':
      return `I ignore ${effect.pierce} Defense`;
    case 'atLeast':
      return `I deal at least ${effect.atLeast}`;
    case 'defense':
      return `I have ${moreOrLess(defense)} Defense`;
    case 'damage':
      return `the blow deals ${moreOrLess(damage)}`;
    case 'harm':
      return `${does('lose', 'loses')} ${effect.harm} HP${type === undefined ? '' : ` to ${type}`}`;
    case 'heal':
      return `${does('regain', 'regains')} ${effect.heal} HP`;
    case 'stamina':
      return `${stamina < 0 ? does('lose', 'loses') : does('gain', 'gains')} ${Math.abs(stamina)} stamina`;
    case 'give':
      return `${does('am', 'is')} ${effect.give}${span(effect)}`;
    case 'cure':
      return `${does('am', 'is')} no longer ${effect.cure}`;
    case 'skip':
      return 'I lose the turn';
    case 'flee':
      return does('flee', 'flees');
    case 'seize':
      return 'I hold the initiative afterwards';
    case 'guard':
      return `I guard ${who === 'I' ? 'myself' : who}`;
  }
}

export function describeEffect(effect: Effect): string {
  const what = listed(effectNames(effect).map((name) => describeKey(name, effect)));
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
