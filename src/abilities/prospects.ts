/**
 * What a bot makes of the rules that have yet to fire when it stops looking ahead: a condition
 * that will last, or a use that is kept. It is a rough guess from the words of each rule, in HP.
 */
import type { Amount, Effect, Moment, Rule } from '../core/ability.ts';
import { passes } from '../core/check.ts';
import { diceMoments } from '../core/dice.ts';
import { fighterNamed, isStanding } from '../core/fighters.ts';
import { sum } from '../core/lists.ts';
import { abilitiesOf, conditionNamed, hasAbility, usesLeft } from './holdings.ts';
import { rollOf, roughOutcomes } from './rolls.ts';
import {
  type AbilityState,
  type Holder,
  type Holdings,
  rulesOf,
  type WithAbilities,
} from './state.ts';
import { hasTest, reachesFoes, unwrap } from './vocabulary.ts';

/** What felling a fighter is worth beyond its last HP. */
export const FELLING = 4;
export const A_STAMINA = 0.6;
/** A turn, and a point of Attack or Defense in one blow. */
const A_TURN = 3;
const A_POINT = 0.8;
/** However much a rule may soak, there is seldom more than this in a blow. */
const A_HEAVY_BLOW = 5;
/** The rounds that it reckons with, and what HP to come is worth beside HP now. */
const HORIZON = 3;
const DISCOUNT = 0.7;

const TIMES_A_ROUND: Readonly<Record<Moment, number>> = {
  start: 0,
  turn: 1,
  action: 1,
  attack: 1,
  attacked: 1,
  hit: 0.7,
  struck: 0.7,
  miss: 0.3,
  missed: 0.3,
  defense: 0.5,
  hurt: 0.7,
  kill: 0.2,
  'friend-down': 0.1,
  'round-end': 1,
};

const meanOf = (amount: Amount = 0): number =>
  typeof amount === 'number' ? amount : diceMoments(rollOf(amount).dice).mean;

const chanceOf = (check: string): number =>
  sum(roughOutcomes(check).map(({ faces, weight }) => (passes(rollOf(check), faces) ? weight : 0)));

/** To the rule's owner. A condition that it gives counts for one firing of each of its rules. */
function effectWorth(effect: Effect, when: Moment, book?: AbilityState): number {
  const { pierce = 0, atLeast = 0, defense = 0, stamina = 0, give, save } = effect;
  const damage = Math.max(-A_HEAVY_BLOW, meanOf(effect.damage));
  const points = meanOf(effect.attack) + defense + (pierce + atLeast) / 2;
  const inBlow = A_POINT * Math.min(points, 2 * A_HEAVY_BLOW) + (when === 'hit' ? damage : -damage);
  const given = give !== undefined && book ? rulesOf(book, give) : [];
  const toReached =
    meanOf(effect.heal) -
    meanOf(effect.harm) +
    A_STAMINA * stamina +
    sum(given.map((rule) => firingWorth(rule))) -
    (effect.flee ? 2 * FELLING : 0);
  const turns = (effect.seize ? 0.5 : 0) - (effect.skip ? 1 : 0);
  const lands = save === undefined ? 1 : 1 - chanceOf(save);
  return inBlow + lands * (A_TURN * turns + (reachesFoes(effect) ? -toReached : toReached));
}

function firingWorth({ when, then, check, cost, optional }: Rule, book?: AbilityState): number {
  const effects = sum(then.map((effect) => effectWorth(effect, when, book)));
  const price = cost === undefined ? A_TURN * Number(when === 'action') : A_STAMINA * cost;
  const worth = effects * (check === undefined ? 1 : chanceOf(check)) - price;
  return optional || when === 'action' || when === 'defense' ? Math.max(0, worth) : worth;
}

/** How often a rule fires in a round. A test that it cannot foresee holds half the time. */
function rateOf(abilities: AbilityState, holdings: Holdings, rule: Rule): number {
  let rate = TIMES_A_ROUND[rule.when] / (rule.every ?? 1);
  for (const { test, negated } of (rule.if ?? []).map(unwrap)) {
    const isKnown = typeof test !== 'string' && 'has' in test;
    rate *= isKnown ? Number(hasAbility(abilities, holdings, test.has) !== negated) : 0.5;
  }
  return rate;
}

/** What the rules that look for a condition in a foe make of one that has it. */
function exposure(abilities: AbilityState, name: string): number {
  let worth = 0;
  for (const rule of Object.values(abilities.book).flat()) {
    for (const { test, negated } of (rule.if ?? []).map(unwrap)) {
      if (typeof test === 'string' || !('foeHas' in test) || test.foeHas !== name) continue;
      worth += (negated ? -1 : 1) * TIMES_A_ROUND[rule.when] * firingWorth(rule, abilities);
    }
  }
  return worth;
}

function appraise(abilities: AbilityState, holdings: Holdings): number {
  let worth = 0;
  for (const ability of abilitiesOf(abilities, holdings)) {
    const condition = conditionNamed(holdings, ability);
    const rounds = condition?.until ? 1 : Math.min(HORIZON, condition?.rounds ?? HORIZON);
    if (condition) worth -= rounds * exposure(abilities, ability);
    rulesOf(abilities, ability).forEach((definition, rule) => {
      // A rule that will always be there is the same after any pick.
      if (!condition && definition.uses === undefined && !hasTest(definition, 'has')) return;
      const firings = rounds * rateOf(abilities, holdings, definition);
      const left = usesLeft(holdings, { ability, rule }, definition);
      worth += Math.min(firings, left) * firingWorth(definition, abilities);
    });
  }
  return DISCOUNT * worth;
}

const appraised = new WeakMap<Holdings, number>();

/** What a fighter's conditions and its uses left are worth to it. */
export function prospectsOf({ abilities }: WithAbilities, { holdings }: Holder): number {
  if (abilities === undefined || holdings === undefined) return 0;
  const worth = appraised.get(holdings) ?? appraise(abilities, holdings);
  appraised.set(holdings, worth);
  return worth;
}

/** How likely the next blow is to fell a fighter. */
const frailty = ({ hp }: Holder): number => Math.min(1, (A_TURN / hp) ** 2);

function worthOf(state: WithAbilities, fighter: Holder): number {
  if (!isStanding(fighter)) return 0;
  const guard = fighter.holdings?.guards.at(-1);
  const guardian = guard === undefined ? fighter : fighterNamed(state.fighters, guard);
  const shelter = isStanding(guardian) ? FELLING * (frailty(fighter) - frailty(guardian)) : 0;
  const hp = Math.max(0, fighter.hp + prospectsOf(state, fighter));
  return hp + FELLING + shelter + A_STAMINA * (fighter.stamina ?? 0);
}

/** How far ahead a fighter's side is, in HP. */
export function leadOf(state: WithAbilities, name: string): number {
  const { side } = fighterNamed(state.fighters, name);
  let lead = 0;
  for (const fighter of state.fighters) {
    lead += fighter.side === side ? worthOf(state, fighter) : -worthOf(state, fighter);
  }
  return lead;
}
