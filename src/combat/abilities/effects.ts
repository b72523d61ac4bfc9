/** Each effect that a rule may have: how it is written, where it is legal, what it does, its words. */
import type * as z from 'zod';
import type { Amount, Effect, Moment } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import { name, wholeNumber } from '../../core/shapes.ts';
import { counted } from '../../core/wording.ts';
import type { Changes } from '../events.ts';
import type { Happening } from '../fight.ts';
import { cure, give } from '../holdings.ts';
import { EVERY_MOMENT, WITH_DICE } from '../moments.ts';
import { FLED } from '../state.ts';
import { afterLeaving, afterLoss, changeHp, isDown, setStatus, tellFall } from '../status.ts';
import { later, newTask } from '../tasks.ts';
import { amount, yes } from './shapes.ts';
import type { Lookup } from './tests.ts';

export type ChangeName = keyof Changes;
export type EffectName = Exclude<
  keyof Effect,
  'type' | 'rounds' | 'until' | 'to' | 'upTo' | 'save'
>;

/** Whom an effect reaches, in its sentence. */
export interface Subject {
  readonly who: string;
  /** Who it is, and the verb that agrees with that. */
  does(mine: string, theirs: string): string;
}

interface EffectWord<Value> {
  readonly shape: z.ZodType<Value>;
  readonly at: readonly Moment[];
  /** Only a game that asks for it has it. */
  readonly optional?: true;
  /** It changes the blow: so it counts at once, and reaches nobody. */
  readonly changes?: true;
  readonly reachesFallen?: true;
  /** Its value is an ability's name. Any other text is dice. */
  readonly namesAbility?: true;
  /** It is the owner's, whomever the rest of the effect reaches. */
  readonly forOwner?: true;
  /** The fields that no rule reads unless it has this effect. */
  readonly reads?: readonly string[];
  happens(value: Value, effect: Effect, named: Lookup): Happening;
  says(value: Value, subject: Subject, effect: Effect): string;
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

const addsTo =
  (change: ChangeName) =>
  (): Happening =>
  ({ blow }, _owner, _target, amount) => {
    blow[change] += amount;
  };

/** In the order that the keys of one effect happen. */
export const EFFECTS: { readonly [Name in EffectName]: EffectWord<NonNullable<Effect[Name]>> } = {
  attack: {
    shape: amount(-LIMITS.hp),
    at: ['attack'],
    changes: true,
    happens: addsTo('attack'),
    says: (amount) => `I have ${moreOrLess(amount)} Attack`,
  },
  pierce: {
    shape: wholeNumber(0, LIMITS.hp),
    at: ['attack'],
    optional: true,
    changes: true,
    happens: addsTo('pierce'),
    says: (amount) => `I ignore ${amount} Defense`,
  },
  atLeast: {
    shape: wholeNumber(0, LIMITS.hp),
    at: ['attack'],
    optional: true,
    changes: true,
    happens: (least) => (fight) => {
      fight.blow.atLeast = Math.max(fight.blow.atLeast, least);
    },
    says: (least) => `I deal at least ${least}`,
  },
  defense: {
    shape: wholeNumber(-LIMITS.hp, LIMITS.hp),
    at: ['attacked', 'defense'],
    changes: true,
    happens: addsTo('defense'),
    says: (amount) => `I have ${moreOrLess(amount)} Defense`,
  },
  damage: {
    shape: amount(-LIMITS.hp),
    at: ['hit', 'struck'],
    changes: true,
    happens: addsTo('damage'),
    says: (amount) => `the blow deals ${moreOrLess(amount)}`,
  },
  harm: {
    shape: amount(0),
    // So that nothing loops, losing HP cannot itself lead to harm.
    at: EVERY_MOMENT.filter((when) => when !== 'hurt' && when !== 'friend-down'),
    happens:
      (_amount, { type }) =>
      (fight, owner, victim, amount, ability) => {
        const { rules } = fight.roster;
        const resisted = type === undefined ? 0 : (rules.resistance?.(victim, type) ?? 0);
        const damage = Math.max(0, amount - resisted);
        changeHp(fight, victim, -damage, owner, false);
        const [fighter, target] = [owner.name, victim.name];
        fight.tell?.({ kind: 'harmed', fighter, ability, target, damage, hp: victim.hpLeft });
        if (damage === 0) return;
        if (isDown(victim)) tellFall(fight, victim);
        rules.hurt?.(fight, victim);
        afterLoss(fight, victim, { type, ranged: false });
      },
    says: (amount, { does }, { type }) =>
      `${does('lose', 'loses')} ${amount} HP${type === undefined ? '' : ` to ${type}`}`,
  },
  heal: {
    shape: amount(0),
    at: EVERY_MOMENT,
    reachesFallen: true,
    reads: ['maxHp'],
    happens: () => (fight, owner, friend, healing, ability) => {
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
    says: (amount, { does }) => `${does('regain', 'regains')} ${amount} HP`,
  },
  stamina: {
    shape: wholeNumber(-LIMITS.stamina, LIMITS.stamina),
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
    says: (amount, { does }) =>
      `${amount < 0 ? does('lose', 'loses') : does('gain', 'gains')} ${Math.abs(amount)} stamina`,
  },
  give: {
    shape: name,
    namesAbility: true,
    at: EVERY_MOMENT,
    happens(condition, { rounds, until }, named) {
      const given = named(condition);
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
      const cured = named(condition);
      return (fight, _owner, holder) => cured && cure(fight, holder, cured);
    },
    says: (condition, { does }) => `${does('am', 'is')} no longer ${condition}`,
  },
  skip: {
    shape: yes,
    at: ['turn'],
    forOwner: true,
    happens: () => (fight, owner, _target, _amount, ability) => {
      if (fight.queue.some(({ kind }) => kind === 'skip')) return;
      fight.tell?.({ kind: 'skipped', fighter: owner.name, ability });
      later(fight, newTask('skip', owner.place));
    },
    says: () => 'I lose the turn',
  },
  flee: {
    shape: yes,
    at: EVERY_MOMENT,
    happens: () => (fight, _owner, fugitive) => {
      setStatus(fight, fugitive, FLED, true);
      fight.tell?.({ kind: 'fled', fighter: fugitive.name });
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
};
