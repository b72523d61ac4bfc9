/** The author's two laws, which no ability may break. `loopholes.ts` closes the ways round them. */

import {
  CHANGES,
  effectNames,
  hasTest,
  isDefense,
  reachesFoes,
  testName,
  unwrap,
} from '../../combat/abilities/vocabulary.ts';
import type { Amount, Effect, Moment, Rule } from '../../core/ability.ts';
import { parseAmount } from '../../core/amount.ts';
import { diceBounds } from '../../core/dice.ts';
import { refuse, within } from '../../core/errors.ts';
import { sum } from '../../core/lists.ts';

export const FIRST_LAW = 'An attack always costs stamina.';
export const SECOND_LAW = 'Spending stamina on defense always improves the odds.';

/** The moments at which an effect may reach a foe: `missed` only in a declared defense. */
export const AGAINST_FOES: readonly Moment[] = ['hit', 'kill', 'missed'];
/** A target's moments once the secret amounts are in. */
export const DEFENDING: readonly Moment[] = ['attacked', 'struck', 'missed'];
/** The moments that come only of being hit or hurt. */
export const WOUNDED: readonly Moment[] = ['struck', 'hurt'];

export const againstFirstLaw = (why: string): string =>
  `${why} That is the first law: ${FIRST_LAW}`;
export const againstSecondLaw = (why: string): string =>
  `${why} That is the second law: Defending never requires stamina. ${SECOND_LAW}`;

const breaksFirst = (key: string, why: string): never => refuse([key], againstFirstLaw(why));
const breaksSecond = (key: string, why: string): never => refuse([key], againstSecondLaw(why));

/** The least that a number or dice can be. Arithmetic needs the stats, so `loopholes.ts` judges it. */
function leastOf(amount: Amount = 0): number {
  if (typeof amount === 'number') return amount;
  const parsed = parseAmount(amount);
  if (parsed.kind === 'number') return parsed.value;
  return parsed.kind === 'dice' ? diceBounds(parsed.dice).least : Infinity;
}

/** Whether a defender has a say in what a rule does, once the secret amounts are in. */
export const isDefendersChoice = ({ when, optional, spend = {} }: Rule): boolean =>
  DEFENDING.includes(when) && (optional === true || Object.values(spend).includes('any'));

export const costByChoice = ({ when }: Rule): string =>
  `Stamina given up by choice at "${when}" is a cost: a defender pays by declaring a defense.`;

export function checkLaws(
  rule: Rule,
  rules: readonly Rule[],
  { activeDefenseBonus }: { readonly activeDefenseBonus: number },
): void {
  const { when, cost = 0, every = 1 } = rule;
  if (when === 'action' && cost < 1) breaksFirst('cost', 'An action needs a "cost" of 1 or more.');
  if (when === 'action' && every > 1) breaksFirst('every', 'An action is paid for every time.');
  if (DEFENDING.includes(when) && cost > 0) {
    breaksSecond(
      'cost',
      `There is no "cost" at "${when}": a defender pays by declaring a defense.`,
    );
  }
  if (rule.if?.some((test) => testName(test) === 'margin' && unwrap(test).negated)) {
    breaksSecond('if', 'With "not" on a "margin", a wider hit could hurt less.');
  }
  const weakness = when === 'defense' && weakDefense(rules, activeDefenseBonus, leastOf);
  if (weakness) breaksSecond('then', weakness);
  rule.then.forEach((effect, index) => {
    within(['then', index], () => checkEffect(effect, rule, isDefense(rules)));
  });
}

/** Says how a defense may be worse than none, if it may. A bonus counts only if it is sure to come. */
export function weakDefense(
  rules: readonly Rule[],
  activeDefenseBonus: number,
  least: (amount: Amount, rule: Rule) => number,
): string | undefined {
  const counted = (added: number, isUnsure: unknown): number =>
    isUnsure ? Math.min(0, added) : added;
  const leastAdded = (rule: Rule): number =>
    counted(
      sum(rule.then.map((one) => counted(least(one.defense ?? 0, rule), one.if?.length))),
      rule.if?.length || rule.every || rule.uses || rule.spend || rule.optional || rule.check,
    );
  const lost = -sum(rules.map(leastAdded));
  if (lost <= activeDefenseBonus) return undefined;
  return `This defense takes away ${lost}, and "activeDefenseBonus" gives only ${activeDefenseBonus}.`;
}

function checkEffect(effect: Effect, rule: Rule, declared: boolean): void {
  const { when } = rule;
  const { to = 'self', damage = 0, stamina = 0 } = effect;
  const reaches = effectNames(effect).some((name) => !CHANGES.some((change) => change === name));
  const againstFoes = reaches && reachesFoes(effect);
  if (againstFoes && (!AGAINST_FOES.includes(when) || (when === 'missed' && !declared))) {
    breaksFirst(
      'to',
      'An effect reaches a foe only at "hit", at "kill", or at "missed" in a declared defense, so that it is paid for and can be defended against.',
    );
  }
  if (againstFoes && to !== 'foe' && effect.save === undefined) {
    breaksSecond(
      'to',
      'An effect that spreads beyond the target needs a "save", as a free defense.',
    );
  }
  if (hasTest(rule, 'margin') && leastOf(damage) < 0) {
    breaksSecond('damage', 'If a "margin" rule could soak, a wider hit could hurt less.');
  }
  if (effect.heal !== undefined) {
    if (WOUNDED.includes(when))
      breaksSecond('heal', `With healing at "${when}", a hit could beat a miss.`);
    if (when === 'hit' && againstFoes)
      breaksSecond('heal', 'If a hit healed its target, it could beat a miss.');
    if (when === 'friend-down' && to !== 'self') {
      breaksSecond('heal', 'If a fall were healed at once, it could beat a lighter wound.');
    }
  }
  if (when === 'missed' && effect.harm !== undefined && !againstFoes) {
    breaksSecond('harm', 'If a target harmed itself at "missed", a hit could beat a miss.');
  }
  if (isDefendersChoice(rule) && leastOf(stamina) < 0 && !againstFoes) {
    breaksSecond('stamina', costByChoice(rule));
  }
}
