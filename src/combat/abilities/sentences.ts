import type { Effect, Moment, Reach, Refill, Rule, Test } from '../../core/ability.ts';
import { counted, listed } from '../../core/wording.ts';
import { amountInWords, asShown, Quantity } from './amount-words.ts';
import { EFFECTS } from './effects.ts';
import { TESTS } from './tests.ts';
import { isDefense, reachesFoes, unwrap, withKeys, withTest } from './vocabulary.ts';

/** How the sentence of a rule begins. Its owner speaks. */
export const MOMENT_WORDS: Readonly<Record<Moment, string>> = {
  start: 'When I enter the fight',
  turn: 'When my turn comes',
  'turn-end': 'When my turn ends',
  action: 'As an action',
  attack: 'When I attack',
  attacked: 'When I am attacked',
  hit: 'When I hit',
  struck: 'When I am hit',
  miss: 'When I miss',
  missed: 'When an attack misses me',
  defense: 'As an active defense',
  hurt: 'When I lose HP',
  down: 'When I come to 0 HP',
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
  'front-foes': 'every foe in the front rank',
};

/** What ends the words for a count of uses: "twice a fight". */
export const REFILL_WORDS: Readonly<Record<Refill, string>> = {
  turn: 'a turn',
  round: 'a round',
  fight: 'a fight',
  partial: 'between rests',
  full: 'between full rests',
  never: 'ever',
};

export const describeTest = (test: Test): string =>
  withTest(test, (name, value) => TESTS[name].says(value))[unwrap(test).negated ? 1 : 0];

function whom({ to = 'self', upTo }: Effect): string {
  if (upTo === undefined) return REACH_WORDS[to];
  const noun =
    to === 'friends'
      ? 'friend'
      : to === 'foes'
        ? 'foe'
        : to === 'front-foes'
          ? 'front-rank foe'
          : 'other foe';
  return upTo === 1 ? `one ${noun} of my choice` : `each of up to ${counted(upTo, noun)}`;
}

/** `spends` is the pool that its rule spends from, which is then regained and not gained. */
export function describeEffect(effect: Effect, spends?: string): string {
  const who = whom(effect);
  const does = (mine: string, theirs: string): string => `${who} ${who === 'I' ? mine : theirs}`;
  const what = listed(
    withKeys(effect, (name, value) => EFFECTS[name].says(value, { who, does, spends }, effect)),
  );
  const tests = effect.if?.length ? `if ${listed(effect.if.map(describeTest))}, ` : '';
  return `${tests}${what}${effect.save === undefined ? '' : `, unless spared by a roll of ${asShown(effect.save)}`}`;
}

/** The moments of an attack at which its maker's rules fire. */
const ATTACKING: readonly Moment[] = ['attack', 'hit', 'miss', 'kill'];

/** All that a rule does. An attack or an action gives its maker back at most its cost less 1. */
export function describeEffects({ when, cost = 0, spend = {}, roll, then }: Rule): string {
  const [spends] = Object.keys(spend);
  let refund = Math.max(0, cost - 1);
  const describe = (effect: Effect): string => {
    const { stamina = 0, to = 'self' } = effect;
    const words = describeEffect(effect, spends);
    if (new Quantity(stamina).isLoss || stamina === 0 || reachesFoes(effect)) return words;
    if (ATTACKING.includes(when)) return `${words} (for me, at most the attack's cost less 1)`;
    if (when !== 'action') return words;
    const mine = Math.min(typeof stamina === 'number' ? stamina : Infinity, refund);
    if (to === 'self' && typeof stamina === 'number') {
      refund -= mine;
      return describeEffect({ ...effect, stamina: mine }, spends);
    }
    return words + (mine === stamina ? '' : ` (for me, at most ${mine})`);
  };
  const isTable = roll !== undefined || then.some((effect) => effect.if?.length);
  return then.map(describe).join(isTable ? '; ' : ', and ');
}

function price({ cost = 0, spend = {} }: Rule): string {
  const pools = Object.entries(spend).map(([pool, amount]) =>
    amount === 'any' ? `as much ${pool} as I like` : `${amount} ${pool}`,
  );
  const prices = [...(cost > 0 ? [`${cost} stamina`] : []), ...pools];
  return prices.length > 0 ? `for ${listed(prices)}` : '';
}

const AFRESH: Readonly<Record<Refill, string>> = {
  turn: 'afresh each turn',
  round: 'afresh each round',
  fight: 'afresh in each fight',
  partial: 'afresh after any rest',
  full: 'afresh after a full rest',
  never: 'from fight to fight',
};

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

/** "When I hit, if the dice are doubles, the foe is Poisoned." */
export function describeRule(rule: Rule): string {
  const { every = 1, uses, refill, roll, check, together } = rule;
  const effects = describeEffects(rule) || 'I defend';
  const checked = `on ${together ? 'one roll for my side' : 'a roll'} of ${asShown(check ?? '')}`;
  const clauses = [
    MOMENT_WORDS[rule.when],
    rule.if?.length ? `if ${listed(rule.if.map(describeTest))}` : '',
    every > 1 ? `one time in ${every} (counted ${AFRESH[refill ?? 'fight']})` : '',
    price(rule),
    rule.optional ? 'if I choose' : '',
    (roll === undefined ? '' : `I roll ${amountInWords(roll)}: `) +
      (check === undefined ? '' : `${checked}, `) +
      effects,
  ];
  const limit =
    uses === undefined ? '' : ` (${times(uses)}${refill ? ` ${REFILL_WORDS[refill]}` : ''})`;
  return `${clauses.filter(Boolean).join(', ')}${limit}.`;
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
