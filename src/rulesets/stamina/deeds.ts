/** Takes an ability apart into its deeds: each one thing that it does, with all that bears on it. */
import {
  CHANGES,
  type EffectName,
  effectNames,
  isDefense,
  reachesFoes,
} from '../../combat/abilities/vocabulary.ts';
import type { Effect, Moment, Rule, Test } from '../../core/ability.ts';
import type { Path } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { conditionKey, poolKey, type Scope } from './holders.ts';
import { compared, type Estimate, exactly, greater, input, not, times } from './slopes.ts';
import { blowAt, EITHER, MISSES, type Moved, WorstCase } from './worst-case.ts';

export interface Deed {
  readonly ability: string;
  readonly rule: Rule;
  /** Empty for a `spend`. */
  readonly effect: Effect;
  readonly key: EffectName | 'spend';
  /** From the ability to the deed. */
  readonly path: Path;
  /** The pool or the condition that it changes. */
  readonly changes?: { readonly key: string; readonly name: string };
  /** Whether it happens: 0 or 1. */
  readonly gate: Estimate;
  /** A `cure` and a `spend` are below 0, and an effect with no number is 1. */
  readonly amount: Estimate;
  /** The fighter may do without it: it is an action, an optional rule or a declared defense. */
  readonly chosen: boolean;
  readonly onFoes: boolean;
  /** It happens in an exchange, once the damage has been dealt. */
  readonly afterDamage: boolean;
}

/** The `damage` that a rule read as it fired, before any change that it has made itself. */
export const DAMAGE_AT_FIRING = 'damage at firing';

/** The moments of an exchange that are its target's, and all of them. */
export const OF_TARGET: readonly Moment[] = [
  'defense',
  'attacked',
  'struck',
  'missed',
  'hurt',
  'down',
];
export const IN_EXCHANGE: readonly Moment[] = ['attack', 'hit', 'miss', ...OF_TARGET];

type Part = Pick<Deed, 'key' | 'changes' | 'amount'>;
type OwnDeed = Omit<Deed, 'ability' | 'rule' | 'chosen'>;

const pool = (name: string): Deed['changes'] => ({ key: poolKey(name), name });
const isChange = (key: Deed['key']): boolean => CHANGES.some((change) => change === key);

function partsOf(effect: Effect, key: EffectName, worst: WorstCase): Part[] {
  if (key === 'gain') {
    const gains = Object.entries(effect.gain ?? {});
    return gains.map(([name, by]) => ({ key, changes: pool(name), amount: worst.amount(by) }));
  }
  if (key === 'give' || key === 'cure') {
    const name = effect[key] ?? '';
    const amount = exactly(key === 'give' ? 1 : -1);
    return [{ key, changes: { key: conditionKey(name), name }, amount }];
  }
  const value = effect[key] ?? true;
  const amount = value === true ? exactly(1) : worst.amount(value);
  const isNeverBelow0 = key === 'harm' || key === 'heal';
  return [{ key, amount: isNeverBelow0 ? greater(amount, exactly(0)) : amount }];
}

/** What the `margin` test comes to, and a test of whether the blow's target is bloodied. */
function movedByBlow(when: Moment, afterDamage: boolean): Moved {
  const ofTarget: Test = OF_TARGET.includes(when) ? 'bloodied' : 'foe-bloodied';
  const isMoved = afterDamage && when !== 'down' && !MISSES.includes(when);
  return (test) => {
    if (test === ofTarget && isMoved) return input('bloodied', EITHER);
    if (typeof test === 'string' || !('margin' in test)) return undefined;
    return compared(blowAt(when).margin, '>=', exactly(test.margin));
  };
}

/** One who is not healed at `down` falls, and so gains nothing by missing what comes `beside` that. */
function unlessItFalls(gate: Estimate, key: Deed['key'], beside: readonly Effect[]): Estimate {
  if (key === 'heal' || beside.every(({ heal }) => heal === undefined)) return gate;
  return { ...gate, slopes: new Map([...gate.slopes].filter(([name]) => name !== 'excess')) };
}

const followsDamage = ({ when }: Rule): boolean => when === 'hurt' || when === 'down';

/** Whether a rule's tests hold and its pool can pay. */
function firesFor(key: Deed['key'], rule: Rule, firing: WorstCase): Estimate {
  // These are lawful under a rule's own `margin` or `bloodied`, whatever they lead to.
  const isExempt = key === 'give' || key === 'cure' || key === 'flee';
  const moved = isExempt ? undefined : movedByBlow(rule.when, followsDamage(rule));
  return unlessItFalls(times(firing.tests(rule.if, moved), firing.canPay()), key, rule.then);
}

function deedsOfEffect(rule: Rule, place: number, scope: Scope, firing: WorstCase): OwnDeed[] {
  const { when, check, then } = rule;
  const effect = at(then, place);
  return effectNames(effect).flatMap((key) => {
    const waits = !isChange(key);
    const afterDamage = waits && IN_EXCHANGE.includes(when);
    const onFoes = waits && reachesFoes(effect);
    // Until a rule has changed the blow, its `damage` is the one that it fired on.
    const isFresh = !waits && then.slice(0, place).every(({ damage }) => damage === undefined);
    const worst = new WorstCase(rule, scope, blowAt(when), isFresh ? undefined : firing);
    const spared =
      waits && effect.save !== undefined ? worst.save(effect.save, onFoes) : exactly(0);
    const tested = times(worst.tests(effect.if, movedByBlow(when, afterDamage)), not(spared));
    const checked = check === undefined ? exactly(1) : firing.comparison(check);
    const gate = [
      firesFor(key, rule, firing),
      unlessItFalls(checked, key, then),
      unlessItFalls(tested, key, [effect]),
    ].reduce(times);
    const known = worst
      .after(rule.if, isFresh ? ['margin', 'damage'] : ['margin'])
      .after(effect.if, ['margin', 'damage']);
    const path = ['then', place, key];
    return partsOf(effect, key, known).map((part) => ({
      ...part,
      effect,
      path,
      gate,
      onFoes,
      afterDamage,
    }));
  });
}

function deedsOfRule(rule: Rule, scope: Scope): OwnDeed[] {
  const firing = new WorstCase(rule, scope, blowAt(rule.when, DAMAGE_AT_FIRING));
  const spent = Object.entries(rule.spend ?? {}).map(
    ([name, amount]): OwnDeed => ({
      effect: {},
      key: 'spend',
      path: ['spend'],
      changes: pool(name),
      gate: firesFor('spend', rule, firing),
      amount: exactly(amount === 'any' ? -1 : -amount),
      onFoes: false,
      afterDamage: followsDamage(rule),
    }),
  );
  return [...spent, ...rule.then.flatMap((_, place) => deedsOfEffect(rule, place, scope, firing))];
}

export function deedsOf(ability: string, rules: readonly Rule[], scope: Scope): Deed[] {
  const held = input(conditionKey(ability), EITHER);
  return rules.flatMap((rule, place) => {
    const chosen = isDefense(rules) || rule.when === 'action' || rule.optional === true;
    return deedsOfRule(rule, scope).map((deed) => ({
      ...deed,
      ability,
      rule,
      chosen,
      path: [place, ...deed.path],
      gate: times(held, deed.gate),
    }));
  });
}
