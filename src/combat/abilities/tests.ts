/** Each test that a rule may have: how it is written, where it is legal, when it holds, its words. */
import type * as z from 'zod';
import type { Moment, PlainTest } from '../../core/ability.ts';
import { LIMITS } from '../../core/limits.ts';
import { name, oneOrList, wholeNumber } from '../../core/shapes.ts';
import { counted } from '../../core/wording.ts';
import { holds } from '../amounts.ts';
import type {
  Fight,
  Fighter,
  LiveAbility,
  LiveAmount,
  LivePool,
  LiveTest,
  Predicate,
} from '../fight.ts';
import { hasAbility } from '../holdings.ts';
import { EVERY_MOMENT, WITH_DICE, WITH_FOE } from '../moments.ts';
import { isInFront } from '../ranks.ts';
import { comparisonInWords } from './amount-words.ts';
import { comparison, damageType, repeats } from './shapes.ts';

/** What each test is given. */
export type TestValues = Record<PlainTest, true> & {
  face: readonly number[];
  margin: number;
  type: string;
  chain: number;
  has: string;
  foeHas: string;
  compare: string;
};

export type TestName = keyof TestValues;

/** Finds what a word names, among what is in play. */
export interface Lookup {
  ability(name: string): LiveAbility | undefined;
  pool(name: string): LivePool | undefined;
  comparison(text: string): LiveAmount;
}

interface TestWord<Value> {
  /** None for a test that is written as a plain word. */
  readonly shape?: z.ZodType<Value>;
  readonly at: readonly Moment[];
  /** Only a game that asks for it has it. */
  readonly optional?: true;
  /** The fields that no rule reads unless it has this test. */
  readonly reads?: readonly string[];
  readonly readsHp?: LiveTest['readsHp'];
  /** It is of the blow, or of what hurt. */
  readonly isFixed?: true;
  holds(value: Value, named: Lookup): Predicate;
  /** As it holds, and as it does not. */
  says(value: Value): readonly [string, string];
}

const WITH_CAUSE: readonly Moment[] = ['defense', 'hurt', ...WITH_DICE];

/** A fighter is bloodied at this share of its maximum HP, or less. */
const BLOODIED = { parts: 2, words: 'half' };

const isBloodied = (fighter: Fighter): boolean =>
  fighter.hasAtMost(Math.floor(fighter.maxHp / BLOODIED.parts));

function isSideHalved(_fight: Fight, owner: Fighter): boolean {
  const side = owner.friends.filter((other) => other === owner || !other.isHidden);
  return 2 * side.filter(({ isStanding }) => isStanding).length <= side.length;
}

function has(name: string, named: Lookup): (fighter: Fighter | null) => boolean {
  const ability = named.ability(name);
  return (fighter) => fighter !== null && ability !== undefined && hasAbility(fighter, ability);
}

export const TESTS: { readonly [Name in TestName]: TestWord<TestValues[Name]> } = {
  doubles: {
    at: WITH_DICE,
    reads: ['doubles', 'face'],
    isFixed: true,
    holds: () => (fight) => fight.blow.doubles,
    says: () => ['the dice are doubles', 'the dice are not doubles'],
  },
  ranged: {
    at: WITH_CAUSE,
    optional: true,
    isFixed: true,
    holds: () => (_fight, _owner, _foe, cause) => cause.ranged,
    says: () => ['the attack is ranged', 'the attack is not ranged'],
  },
  hidden: {
    at: WITH_DICE,
    optional: true,
    reads: ['hidden'],
    isFixed: true,
    holds: () => (fight) => fight.blow.hidden,
    says: () => ['the attacker was hidden', 'the attacker was not hidden'],
  },
  'side-halved': {
    at: EVERY_MOMENT,
    holds: () => isSideHalved,
    says: () => ['half my side is down or has fled', 'more than half my side stands'],
  },
  bloodied: {
    at: EVERY_MOMENT,
    reads: ['maxHp'],
    readsHp: 'own',
    holds: () => (_fight, owner) => isBloodied(owner),
    says: () => [`I am at ${BLOODIED.words} HP or less`, `I am above ${BLOODIED.words} HP`],
  },
  'foe-bloodied': {
    at: WITH_FOE,
    reads: ['maxHp'],
    readsHp: 'foe',
    holds: () => (_fight, _owner, foe) => foe !== null && isBloodied(foe),
    says: () => [
      `the foe is at ${BLOODIED.words} HP or less`,
      `the foe is above ${BLOODIED.words} HP`,
    ],
  },
  'free-hand': {
    at: EVERY_MOMENT,
    optional: true,
    holds: () => (fight, owner) => fight.roster.rules.hasFreeHand?.(owner) === true,
    says: () => ['I have a free hand', 'I have no free hand'],
  },
  'in-front': {
    at: EVERY_MOMENT,
    holds: () => (_fight, owner) => isInFront(owner),
    says: () => ['I am in the front rank', 'I am not in the front rank'],
  },
  'foe-in-front': {
    at: WITH_FOE,
    holds: () => (_fight, _owner, foe) => foe !== null && isInFront(foe),
    says: () => ['the foe is in the front rank', 'the foe is not in the front rank'],
  },
  face: {
    shape: oneOrList(wholeNumber(1, LIMITS.sides), LIMITS.sides, 'faces').transform((faces) =>
      [faces].flat(),
    ),
    at: WITH_DICE,
    reads: ['face'],
    isFixed: true,
    holds: (faces) => (fight) => faces.includes(fight.blow.face),
    says: (faces) => [
      `the Attack die shows ${faces.join(' or ')}`,
      `the Attack die does not show ${faces.join(' or ')}`,
    ],
  },
  margin: {
    shape: wholeNumber(1, LIMITS.hp),
    at: ['hit', 'struck'],
    optional: true,
    reads: ['margin'],
    isFixed: true,
    holds: (least) => (fight) => fight.blow.margin >= least,
    says: (least) => [`the margin is at least ${least}`, `the margin is not at least ${least}`],
  },
  type: {
    shape: damageType,
    at: WITH_CAUSE,
    reads: ['type'],
    isFixed: true,
    holds: (type) => (_fight, _owner, _foe, cause) =>
      cause.type === type || (type === 'ranged' && cause.ranged),
    says: (type) => [`the damage is ${type}`, `the damage is not ${type}`],
  },
  chain: {
    shape: repeats,
    at: ['defense', ...WITH_DICE],
    optional: true,
    reads: ['chain'],
    isFixed: true,
    holds: (least) => (fight) => fight.blow.stage !== 'none' && fight.chain >= least,
    says: (least) => [
      `the attacker has made ${counted(least, 'attack')} in a row`,
      `the attacker has not made ${counted(least, 'attack')} in a row`,
    ],
  },
  has: {
    shape: name,
    at: EVERY_MOMENT,
    holds(ability, named) {
      const isHeldBy = has(ability, named);
      return (_fight, owner) => isHeldBy(owner);
    },
    says: (ability) => [`I have ${ability}`, `I do not have ${ability}`],
  },
  foeHas: {
    shape: name,
    at: WITH_FOE,
    holds(ability, named) {
      const isHeldBy = has(ability, named);
      return (_fight, _owner, foe) => isHeldBy(foe);
    },
    says: (ability) => [`the foe has ${ability}`, `the foe does not have ${ability}`],
  },
  compare: {
    shape: comparison,
    at: EVERY_MOMENT,
    holds(text, named) {
      const compared = named.comparison(text);
      return (fight, owner, foe, _cause, facts) => holds(compared, fight, owner, foe, facts);
    },
    says: comparisonInWords,
  },
};
