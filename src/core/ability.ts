/** Abilities as a scenario holds them. `abilities/` reads, interprets and words them. */

export type Moment =
  | 'start'
  | 'turn'
  | 'turn-end'
  | 'action'
  | 'attack'
  | 'attacked'
  | 'hit'
  | 'struck'
  | 'miss'
  | 'missed'
  | 'defense'
  | 'hurt'
  | 'down'
  | 'kill'
  | 'friend-down'
  | 'round-end';

export type PlainTest =
  | 'doubles'
  | 'ranged'
  | 'hidden'
  | 'side-halved'
  | 'bloodied'
  | 'foe-bloodied'
  | 'free-hand'
  | 'in-front'
  | 'foe-in-front';

export type Test =
  | PlainTest
  | { readonly face: readonly number[] }
  | { readonly margin: number }
  | { readonly type: string }
  | { readonly chain: number }
  | { readonly has: string }
  | { readonly foeHas: string }
  /** Two amounts without dice, such as `damage >= 3`. A file may write the text alone. */
  | { readonly compare: string }
  | { readonly not: Test };

/** Whom an effect reaches. */
export type Reach = 'self' | 'foe' | 'friend' | 'friends' | 'foes' | 'other-foes' | 'front-foes';

export type Until = 'turn' | 'giver-turn';

/** From the most often to the least. */
export const REFILLS = ['turn', 'round', 'fight', 'partial', 'full', 'never'] as const;

/** When a pool goes back to its start, or a rule's counts start afresh. */
export type Refill = (typeof REFILLS)[number];

/** A number, dice such as `1d6+1`, or arithmetic such as `1d6 + Might`. */
export type Amount = number | string;

export interface Effect {
  /** Tried just before it happens. */
  readonly if?: readonly Test[];
  readonly attack?: Amount;
  readonly pierce?: Amount;
  readonly atLeast?: Amount;
  readonly defense?: Amount;
  readonly damage?: Amount;
  readonly harm?: Amount;
  /** Of the harm, in lower case. */
  readonly type?: string;
  readonly heal?: Amount;
  readonly stamina?: Amount;
  /** By pool. Below 0, it is a loss. */
  readonly gain?: Readonly<Record<string, Amount>>;
  readonly give?: string;
  readonly rounds?: number;
  readonly until?: Until;
  readonly cure?: string;
  readonly skip?: true;
  readonly flee?: true;
  readonly seize?: true;
  readonly guard?: true;
  readonly again?: true;
  /** `self` unless given. */
  readonly to?: Reach;
  readonly upTo?: number;
  /** A check, such as `1d20>=12`. */
  readonly save?: string;
}

export interface Rule {
  readonly when: Moment;
  readonly if?: readonly Test[];
  readonly every?: number;
  readonly uses?: number;
  readonly refill?: Refill;
  readonly cost?: number;
  /** From one pool. */
  readonly spend?: Readonly<Record<string, number | 'any'>>;
  readonly optional?: boolean;
  readonly roll?: Amount;
  readonly check?: string;
  /** One roll serves all of a side for whom it fires at that moment. */
  readonly together?: boolean;
  readonly then: readonly Effect[];
}

/** The rules of each ability, by its name. One with none is a mere marker. */
export type Abilities = Readonly<Record<string, readonly Rule[]>>;

/** The keys of a scenario that only one with abilities has. */
export interface AbilityKeys {
  /** Its own, and each one of the library that it names. */
  readonly abilities?: Abilities;
  /** The abilities that everyone has. */
  readonly houseRules?: readonly string[];
}

/** An ability as a fighter's card shows it. */
export interface SeenAbility {
  readonly name: string;
  readonly source: 'house' | 'own' | 'weapon' | 'item' | 'condition';
  /** For each of its rules; null where there is no limit. */
  readonly usesLeft: readonly (number | null)[];
  /** How many more round ends a condition lasts. */
  readonly rounds?: number;
  readonly until?: Until;
}
