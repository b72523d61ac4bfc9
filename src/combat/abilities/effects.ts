/** Each effect that a rule may have: how it is written, where it is legal, what it does, its words. */
import type * as z from 'zod';
import type { Amount, Effect, Moment } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import { byName, name } from '../../core/shapes.ts';
import { counted, listed } from '../../core/wording.ts';
import { leftIn, setPool } from '../characters/pools.ts';
import type { Changes } from '../events.ts';
import type { Happening } from '../fight.ts';
import { cure, give } from '../holdings.ts';
import { EVERY_MOMENT, WITH_DICE } from '../moments.ts';
import { FLED } from '../state.ts';
import {
  afterLeaving,
  afterLoss,
  changeHp,
  isDown,
  isFalling,
  setStatus,
  tellFall,
} from '../status.ts';
import { isInItsTurn, loseTurn } from '../turns.ts';
import { amountInWords, Quantity } from './amount-words.ts';
import { amount, yes } from './shapes.ts';
import type { Lookup } from './tests.ts';

export type ChangeName = keyof Changes;
export type EffectName = Exclude<
  keyof Effect,
  'if' | 'type' | 'rounds' | 'until' | 'to' | 'upTo' | 'save'
>;

/** Whom an effect reaches, in its sentence. */
export interface Subject {
  readonly who: string;
  /** Who it is, and the verb that agrees with that. */
  does(mine: string, theirs: string): string;
  /** The pool that the rule spends from, if any. */
  readonly spends?: string | undefined;
}

interface EffectWord<Value> {
  readonly shape: z.ZodType<Value>;
  readonly at: readonly Moment[];
  /** Only a game that asks for it has it. */
  readonly optional?: true;
  /** It changes the blow: so it counts at once, and reaches nobody. */
  readonly changes?: true;
  readonly reachesFallen?: true;
  /** Its value is an ability's name. */
  readonly namesAbility?: true;
  /** For one that takes an amount: where that is in its value, and the least and the most that it can be. */
  amount?(value: Value): Amount;
  readonly bounds?: readonly [number, number];
  /** For a value that holds several amounts: a value for each. */
  split?(value: Value): Value[];
  /** It is the owner's, whomever the rest of the effect reaches. */
  readonly forOwner?: true;
  /** The fields that no rule reads unless it has this effect. */
  readonly reads?: readonly string[];
  happens(value: Value, effect: Effect & { readonly isRout: boolean }, named: Lookup): Happening;
  says(value: Value, subject: Subject, effect: Effect): string;
}

/** What every word has whose value is an amount. */
const takes = (
  least: number,
  most: number = LIMITS.hp,
): Pick<EffectWord<Amount>, 'shape' | 'amount' | 'bounds'> => ({
  shape: amount(least, most),
  amount: (value) => value,
  bounds: [least, most],
});

const someHp = (amount: Amount, type?: string): string =>
  new Quantity(amount, false).of(type === undefined ? 'HP' : `HP to ${type}`);

function gainsOrLoses(amount: Amount, unit: string, { does, spends }: Subject): string {
  const quantity = new Quantity(amount);
  const verb = quantity.isLoss ? 'lose' : unit === spends ? 'regain' : 'gain';
  return `${does(verb, `${verb}s`)} ${quantity.of(unit)}`;
}

function span({ rounds, until, to = 'self' }: Effect): string {
  const whose = until === 'giver-turn' || to === 'self' ? 'my' : 'its';
  const ends = [
    ...(rounds === undefined ? [] : [` for ${counted(rounds, 'round')}`]),
    ...(until === undefined ? [] : [` until ${whose} next turn`]),
  ];
  return ends.join(' or');
}

const addsTo =
  (change: ChangeName) =>
  (): Happening =>
  ({ blow }, _owner, _target, amount) => {
    blow[change] += amount;
  };

/** So that nothing loops, losing HP cannot itself lead to harm. */
export const HARMLESS: readonly Moment[] = ['hurt', 'down', 'friend-down'];

/** In the order that the keys of one effect happen. */
export const EFFECTS: { readonly [Name in EffectName]: EffectWord<NonNullable<Effect[Name]>> } = {
  attack: {
    ...takes(-LIMITS.hp),
    at: ['attack'],
    changes: true,
    happens: addsTo('attack'),
    says: (amount) => new Quantity(amount).onMy('Attack'),
  },
  pierce: {
    ...takes(0),
    at: ['attack'],
    optional: true,
    changes: true,
    happens: addsTo('pierce'),
    says: (amount) => `I ignore ${new Quantity(amount, false).of('Defense')}`,
  },
  atLeast: {
    ...takes(0),
    at: ['attack'],
    optional: true,
    changes: true,
    happens: () => (fight, _owner, _target, least) => {
      fight.blow.atLeast = Math.max(fight.blow.atLeast, least);
    },
    says: (least) => `I deal at least ${amountInWords(least)}`,
  },
  defense: {
    ...takes(-LIMITS.hp),
    at: ['attacked', 'defense'],
    changes: true,
    happens: addsTo('defense'),
    says: (amount) => new Quantity(amount).onMy('Defense'),
  },
  damage: {
    ...takes(-LIMITS.hp),
    at: ['hit', 'struck'],
    changes: true,
    happens: addsTo('damage'),
    says: (amount) => new Quantity(amount).onTheBlow,
  },
  harm: {
    ...takes(0),
    at: EVERY_MOMENT.filter((when) => !HARMLESS.includes(when)),
    happens:
      (_amount, { type }) =>
      (fight, owner, victim, amount, ability) => {
        const { rules } = fight.roster;
        const resisted = type === undefined ? 0 : (rules.resistance?.(victim, type) ?? 0);
        const damage = Math.max(0, amount - resisted);
        const excess = changeHp(fight, victim, -damage, owner, false);
        const [fighter, target] = [owner.name, victim.name];
        fight.tell?.({ kind: 'harmed', fighter, ability, target, damage, hp: victim.hpLeft });
        if (damage === 0) return;
        if (isDown(victim)) tellFall(fight, victim);
        rules.hurt?.(fight, victim);
        afterLoss(fight, victim, { type, ranged: false }, damage, excess);
      },
    says: (amount, { does }, { type }) => `${does('lose', 'loses')} ${someHp(amount, type)}`,
  },
  heal: {
    ...takes(0),
    at: EVERY_MOMENT,
    reachesFallen: true,
    reads: ['maxHp'],
    happens: () => (fight, owner, friend, amount, ability) => {
      const { mostRallied } = fight.roster.rules;
      const isCapped = mostRallied !== undefined && isFalling(fight, friend);
      const healing = isCapped
        ? Math.max(0, Math.min(amount, mostRallied - friend.hpLeft))
        : amount;
      const before = fight.tell ? friend.hpLeft : 0;
      changeHp(fight, friend, healing, owner, false);
      fight.tell?.({
        kind: 'healed',
        fighter: owner.name,
        ability,
        target: friend.name,
        healing,
        regained: friend.hpLeft - before,
        hp: friend.hpLeft,
      });
    },
    says: (amount, { does }) => `${does('regain', 'regains')} ${someHp(amount)}`,
  },
  stamina: {
    ...takes(-LIMITS.stamina, LIMITS.stamina),
    at: EVERY_MOMENT,
    optional: true,
    happens: () => (fight, owner, other, amount, ability) => {
      const by = fight.roster.rules.stamina?.gain(fight, other, amount) ?? 0;
      if (by === 0) return;
      fight.tell?.({
        kind: 'stamina-changed',
        fighter: owner.name,
        ability,
        target: other.name,
        by,
      });
    },
    says: (amount, subject) => gainsOrLoses(amount, 'stamina', subject),
  },
  gain: {
    shape: byName(amount(-LIMITS.pool, LIMITS.pool)).refine(
      (pools) => Object.keys(pools).length > 0,
      'Name a pool, as in { Magic: 1 }.',
    ),
    amount: (pools) => Object.values(pools)[0] ?? 0,
    bounds: [-LIMITS.pool, LIMITS.pool],
    split: (pools) => Object.entries(pools).map(([pool, amount]) => ({ [pool]: amount })),
    at: EVERY_MOMENT,
    happens(pools, _effect, named) {
      const pool = named.pool(Object.keys(pools).join());
      return (fight, owner, holder, amount, ability) => {
        const had = leftIn(holder, pool);
        const now = pool ? setPool(holder, pool, had + amount) : 0;
        if (!pool || now === had) return;
        const [fighter, target] = [owner.name, holder.name];
        fight.tell?.({
          kind: 'pool-changed',
          fighter,
          ability,
          target,
          pool: pool.name,
          by: now - had,
          now,
        });
      };
    },
    says: (pools, subject) =>
      listed(Object.entries(pools).map(([pool, amount]) => gainsOrLoses(amount, pool, subject))),
  },
  give: {
    shape: name,
    namesAbility: true,
    at: EVERY_MOMENT,
    happens(condition, { rounds, until }, named) {
      const given = named.ability(condition);
      return (fight, owner, holder, _amount, ability) => {
        if (!given || !give(fight, holder, given, { rounds, until, giver: owner.place })) return;
        const [fighter, target] = [owner.name, holder.name];
        fight.tell?.({ kind: 'given', fighter, ability, target, condition, rounds, until });
      };
    },
    says: (condition, { does }, effect) => `${does('am', 'is')} ${condition}${span(effect)}`,
  },
  cure: {
    shape: name,
    namesAbility: true,
    at: EVERY_MOMENT,
    happens(condition, _effect, named) {
      const cured = named.ability(condition);
      return (fight, _owner, holder) => cured && cure(fight, holder, cured);
    },
    says: (condition, { does }) => `${does('am', 'is')} no longer ${condition}`,
  },
  skip: {
    shape: yes,
    at: ['turn'],
    forOwner: true,
    happens: () => (fight, owner, _target, _amount, ability) => {
      if (loseTurn(fight, owner)) fight.tell?.({ kind: 'skipped', fighter: owner.name, ability });
    },
    says: () => 'I lose the turn',
  },
  flee: {
    shape: yes,
    at: EVERY_MOMENT,
    happens:
      (_yes, { isRout }) =>
      (fight, _owner, fugitive) => {
        setStatus(fight, fugitive, FLED, true);
        fight.tell?.({
          kind: 'fled',
          fighter: fugitive.name,
          ...(isRout && !fugitive.isHidden && { quiet: true }),
        });
        afterLeaving(fight, fugitive);
      },
    says: (_yes, { does }) => does('flee', 'flees'),
  },
  seize: {
    shape: yes,
    at: ['defense', 'hurt', ...WITH_DICE],
    optional: true,
    forOwner: true,
    happens: () => (fight, owner, _target, _amount, ability) => {
      if (!fight.roster.rules.seize?.(fight, owner)) return;
      fight.tell?.({ kind: 'seized', fighter: owner.name, ability });
    },
    says: () => 'I hold the initiative afterwards',
  },
  guard: {
    shape: yes,
    at: EVERY_MOMENT,
    happens: () => (fight, owner, friend, _amount, ability) => {
      const { guards } = friend;
      guards.remove(owner);
      // To guard oneself only takes the place of another's guard.
      if (friend !== owner || guards.length > 0) guards.add(owner);
      if (friend === owner) return;
      fight.tell?.({ kind: 'guarding', fighter: owner.name, ability, target: friend.name });
    },
    says: (_yes, { who }) => `I guard ${who === 'I' ? 'myself' : who}`,
  },
  again: {
    shape: yes,
    at: ['attack', 'hit', 'miss', 'kill'],
    optional: true,
    forOwner: true,
    reads: ['again', 'repeats'],
    happens: () => (fight, owner) => {
      const blows = fight.roster.rules.naturalWeapons?.(owner.sheet)?.length ?? 1;
      if (!isInItsTurn(fight, owner) || blows + fight.repeats >= LIMITS.attacks) return;
      fight.again++;
      fight.repeats++;
    },
    says: () => 'I may attack again',
  },
};
