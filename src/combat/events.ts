import type { Until } from '../core/ability.ts';
import type { Rank } from '../core/character.ts';
import { counted, listed, signed } from '../core/wording.ts';

/** What rules add to a blow, by the effect's name. */
export type Changes = Readonly<
  Partial<Record<'attack' | 'pierce' | 'atLeast' | 'defense' | 'damage', number>>
>;

interface About {
  readonly fighter: string;
}

interface Between extends About {
  readonly target: string;
}

/** `fighter` owns the rule. */
interface ByRule extends About {
  readonly ability: string;
}

interface Rolled {
  /** Of each die. */
  readonly sides: readonly number[];
  readonly faces: readonly number[];
  readonly total: number;
}

interface Checked extends Omit<Rolled, 'total'> {
  readonly check: string;
  /** Null, with no faces, for a viewer to whom it would tell of hidden HP. */
  readonly total: number | null;
  readonly tellsHp?: true;
  readonly passed: boolean;
}

/** A game may tell more of its blows. */
export interface BlowEvent extends Between {
  readonly kind: 'blow';
  readonly damage: number;
  readonly hp: number | null;
}

/** What can happen in any game, apart from a blow. */
export type SharedEvent =
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: 'end'; readonly winner: string | null }
  | (About & {
      readonly kind: 'down' | 'hidden' | 'revealed' | 'returned' | 'removed' | 'surprised';
    })
  | (About & { readonly kind: 'fled'; readonly quiet?: true })
  /** `fighter` is the first of them. */
  | (About & { readonly kind: 'retreat'; readonly side: string })
  | (About & { readonly kind: 'rank'; readonly rank: Rank | 'waiting' })
  | { readonly kind: 'frontage-set'; readonly frontage: number | null }
  | (About & { readonly kind: 'pool-set'; readonly pool: string; readonly now: number })
  | (About & {
      readonly kind: 'item-set' | 'item-spent';
      readonly item: string;
      readonly count: number;
    })
  | (About & { readonly kind: 'joined'; readonly bot: string | undefined })
  | (About & { readonly kind: 'hp-set' | 'hp-rolled'; readonly hp: number | null })
  | (About & { readonly kind: 'initiative-set'; readonly initiative: number })
  | (About & { readonly kind: 'weapons-set'; readonly weapons: readonly string[] })
  /** One of a fighter's figures, in the words of its sheet. */
  | (About & {
      readonly kind: 'figure-set';
      readonly figure: string;
      readonly value: number | string;
    })
  /** `with` is the name of a monster's attack, if it has one. */
  | (Between & { readonly kind: 'attack'; readonly with?: string })
  /** The Table draws the dice of any event that has `dice` and `faces`. */
  | (About & {
      readonly kind: 'roll';
      readonly faces: readonly number[];
      readonly dice?: readonly number[];
    })
  | (Between & { readonly kind: 'called-off' | 'stepped-in' })
  | (Between & { readonly kind: 'shot'; readonly attack: number; readonly count: number })
  | (Between & { readonly kind: 'shot-lost'; readonly cause: string })
  /** For a rule that was chosen or paid for, or that changes the blow with no roll. */
  | (ByRule & {
      readonly kind: 'fired';
      readonly chosen: boolean;
      readonly cost: number;
      /** What its `spend` took, and from where. */
      readonly spent?: number;
      readonly pool?: string;
      readonly changes: Changes;
    })
  | (ByRule & { readonly kind: 'declined' | 'fizzled' | 'skipped' | 'seized' | 'ended' })
  /** For a rule that fired together: how many in sight the roll served, and whether they all flee. */
  | (ByRule &
      Checked & {
        readonly kind: 'checked';
        readonly changes: Changes;
        readonly group?: number;
        readonly flees?: boolean;
      })
  | (ByRule & Between & Checked & { readonly kind: 'saved' })
  | (ByRule & Rolled & { readonly kind: 'rolled'; readonly changes: Changes })
  | (ByRule &
      Between & { readonly kind: 'harmed'; readonly damage: number; readonly hp: number | null })
  | (ByRule & Between & Healing & { readonly kind: 'healed' })
  | (ByRule & Between & { readonly kind: 'stamina-changed'; readonly by: number })
  | (ByRule &
      Between & {
        readonly kind: 'pool-changed';
        readonly pool: string;
        readonly by: number;
        readonly now: number;
      })
  | (ByRule & Between & { readonly kind: 'guarding' })
  /** Neither `fighter` nor `ability` is given where the game master gave it. */
  | (Partial<ByRule> & {
      readonly kind: 'given';
      readonly target: string;
      readonly condition: string;
      readonly rounds?: number | undefined;
      readonly until?: Until | undefined;
    });

export type CombatEvent = SharedEvent | BlowEvent;

export interface Healing {
  readonly healing: number;
  /** The part of it that HP allowed. Like `hp`, it is null for a viewer who may not know. */
  readonly regained: number | null;
  readonly hp: number | null;
}

/** The end of a sentence about a wound: ` (6 HP left)`, unless HP is hidden or gone. */
export const hpLeft = (hp: number | null): string => (hp ? ` (${hp} HP left)` : '');

/** `is healed by 1 (now 10 HP)`. Those who may not see its HP are told the whole amount. */
export function isHealed({ healing, regained, hp }: Healing, how = ''): string {
  if (hp === null) return `is healed by ${healing}${how}`;
  if (regained === 0 && healing > 0) return `has no wound to heal (${hp} HP)`;
  return `is healed by ${regained}${how} (now ${hp} HP)`;
}

const CHANGE_WORDS: readonly (readonly [keyof Changes, (amount: number) => string])[] = [
  ['attack', (amount) => `${signed(amount)} Attack`],
  ['pierce', (amount) => `pierce ${amount}`],
  ['atLeast', (amount) => `at least ${amount} damage`],
  ['defense', (amount) => `${signed(amount)} Defense`],
  ['damage', (amount) => `${signed(amount)} damage`],
];

/** `+2 Attack and pierce 1`; '' for no changes. */
export const describeChanges = (changes: Changes): string =>
  listed(
    CHANGE_WORDS.flatMap(([name, say]) => (changes[name] === undefined ? [] : say(changes[name]))),
  );

const andChanges = ({ changes }: { readonly changes: Changes }): string =>
  describeChanges(changes) && `, for ${describeChanges(changes)}`;

const RANK_WORDS = {
  front: 'steps into the front rank',
  back: 'steps back',
  waiting: 'waits for a place in front',
};

const rollsOn = ({ total, check }: Checked): string =>
  total === null ? `rolls on ${check}` : `rolls ${total} on ${check}`;

function outcomeOf(event: Extract<SharedEvent, { kind: 'checked' }>): string {
  const { group = 1, flees, passed } = event;
  if (flees) return group > 1 ? 'they flee' : 'flees';
  return passed ? `it takes effect${andChanges(event)}` : 'nothing happens';
}

const SHOT_LOSSES: Readonly<Record<string, string>> = {
  hurt: 'is spoiled by the wound',
  moved: 'is spoiled: the target moved',
  'shooter-gone': 'is lost with its shooter',
};

/** The words for what every game has. A game's own `narrate` comes first. */
export function narrateCombat(event: CombatEvent): string {
  switch (event.kind) {
    case 'round':
      return `Round ${event.round}.`;
    case 'end':
      return event.winner === null ? 'The fight is a draw.' : `Victory for ${event.winner}.`;
    case 'down':
      return `${event.fighter} goes down.`;
    case 'hidden':
      return `${event.fighter} is hidden.`;
    case 'revealed':
      return `${event.fighter} appears!`;
    case 'fled':
      return `${event.fighter} flees.`;
    case 'retreat':
      return `Retreat: all of ${event.side} who stand leave the fight.`;
    case 'surprised':
      return `${event.fighter} is surprised, and loses the turn.`;
    case 'rank':
      return `${event.fighter} ${RANK_WORDS[event.rank]}.`;
    case 'frontage-set':
      return event.frontage === null
        ? 'Any number may now stand in front.'
        : `There is now room for ${event.frontage} of each side in front.`;
    case 'pool-set':
      return `${event.fighter} now has ${event.now} ${event.pool}.`;
    case 'item-set':
      return `${event.fighter} now has ${event.count === 0 ? 'no' : `${event.count} ×`} ${event.item}.`;
    case 'item-spent':
      return `${event.fighter}'s ${event.item} is used up (${event.count || 'none'} left).`;
    case 'pool-changed':
      return `${event.ability}: ${event.target} ${event.by < 0 ? 'loses' : 'gains'} ${Math.abs(event.by)} ${event.pool} (now ${event.now}).`;
    case 'returned':
      return `${event.fighter} returns to the fight.`;
    case 'joined':
      return `${event.fighter} joins the fight.`;
    case 'removed':
      return `${event.fighter} is removed from the fight.`;
    case 'hp-set':
      return event.hp === null
        ? `${event.fighter}'s HP changes.`
        : `${event.fighter} now has ${event.hp} HP.`;
    case 'hp-rolled':
      return `${event.fighter} rolls ${event.hp === null ? 'for' : event.hp} HP.`;
    case 'initiative-set':
      return `${event.fighter}'s initiative is now ${event.initiative}.`;
    case 'figure-set':
      return `${event.fighter}'s ${event.figure} is now ${event.value}.`;
    case 'weapons-set':
      return `${event.fighter} now carries ${event.weapons.join(' and ')}.`;
    case 'attack':
      return `${event.fighter} attacks ${event.target}${event.with === undefined ? '' : ` with ${event.with}`}.`;
    case 'roll':
      return `${event.fighter} rolls ${event.faces.join(', ')}.`;
    case 'blow':
      return event.damage === 0
        ? `${event.fighter}'s blow does not hurt ${event.target}.`
        : `${event.fighter}'s blow deals ${event.damage} to ${event.target}${hpLeft(event.hp)}.`;
    case 'called-off':
      return `${event.fighter}'s attack on ${event.target} is called off.`;
    case 'stepped-in':
      return `${event.fighter} steps in front of ${event.target}.`;
    case 'shot':
      return `${event.fighter} aims Attack ${event.attack} at ${event.target}, to land at count ${event.count}.`;
    case 'shot-lost':
      return `${event.fighter}'s shot at ${event.target} ${SHOT_LOSSES[event.cause] ?? 'finds nobody to hit'}.`;
    case 'fired': {
      const { fighter, ability, chosen, cost, spent, pool } = event;
      const changes = describeChanges(event.changes);
      const prices = listed([
        ...(cost > 0 ? [`${cost} stamina`] : []),
        ...(pool ? [`${spent} ${pool}`] : []),
      ]);
      if (!chosen && !prices) return `${ability}: ${changes} for ${fighter}.`;
      const paid = prices && `, for ${prices}`;
      return `${fighter} uses ${ability}${paid}${changes && `: ${changes}`}.`;
    }
    case 'declined':
      return `${event.fighter} does not use ${event.ability}.`;
    case 'fizzled':
      return `${event.fighter} tries ${event.ability}, and nothing comes of it.`;
    case 'checked': {
      const whom = (event.group ?? 1) > 1 ? ` for a group of ${event.group}` : '';
      return `${event.ability}: ${event.fighter} ${rollsOn(event)}${whom}, and ${outcomeOf(event)}.`;
    }
    case 'saved':
      return `${event.ability}: ${event.target} ${rollsOn(event)}, and is ${event.passed ? '' : 'not '}spared.`;
    case 'rolled':
      return `${event.ability}: ${event.fighter} rolls ${event.total}${andChanges(event)}.`;
    case 'harmed':
      return `${event.ability}: ${event.target} takes ${event.damage} harm${hpLeft(event.hp)}.`;
    case 'healed':
      return `${event.ability}: ${event.target} ${isHealed(event)}.`;
    case 'stamina-changed':
      return `${event.ability}: ${event.target} ${event.by < 0 ? 'loses' : 'gains'} ${Math.abs(event.by)} stamina.`;
    case 'given': {
      const rule = event.ability === undefined ? '' : `${event.ability}: `;
      const span = event.rounds === undefined ? '' : ` for ${counted(event.rounds, 'round')}`;
      return `${rule}${event.target} is ${event.condition}${span}.`;
    }
    case 'ended':
      return `${event.fighter} is no longer ${event.ability}.`;
    case 'skipped':
      return `${event.ability}: ${event.fighter} loses the turn.`;
    case 'seized':
      return `${event.ability}: ${event.fighter} claims the initiative.`;
    case 'guarding':
      return `${event.ability}: ${event.fighter} guards ${event.target}.`;
  }
}
