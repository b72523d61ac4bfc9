/** Abilities as a scenario holds them. `abilities/` reads, interprets and words them. */

export type Moment =
  | 'start'
  | 'turn'
  | 'action'
  | 'attack'
  | 'attacked'
  | 'hit'
  | 'struck'
  | 'miss'
  | 'missed'
  | 'defense'
  | 'hurt'
  | 'kill'
  | 'friend-down'
  | 'round-end';

export type PlainTest =
  'doubles' | 'ranged' | 'hidden' | 'side-halved' | 'bloodied' | 'foe-bloodied' | 'free-hand';

export type Test =
  | PlainTest
  | { readonly face: readonly number[] }
  | { readonly margin: number }
  | { readonly type: string }
  | { readonly chain: number }
  | { readonly has: string }
  | { readonly foeHas: string }
  | { readonly not: Test };

/** Whom an effect reaches. */
export type Reach = 'self' | 'foe' | 'friend' | 'friends' | 'foes' | 'other-foes';

export type Until = 'turn' | 'giver-turn';

/** A number, or dice such as `1d6+1`. */
export type Amount = number | string;

export interface Effect {
  readonly attack?: Amount;
  readonly pierce?: number;
  readonly atLeast?: number;
  readonly defense?: number;
  readonly damage?: Amount;
  readonly harm?: Amount;
  /** Of the harm, in lower case. */
  readonly type?: string;
  readonly heal?: Amount;
  readonly stamina?: number;
  readonly give?: string;
  readonly rounds?: number;
  readonly until?: Until;
  readonly cure?: string;
  readonly skip?: true;
  readonly flee?: true;
  readonly seize?: true;
  readonly guard?: true;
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
  readonly cost?: number;
  readonly optional?: boolean;
  readonly check?: string;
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
  readonly source: 'house' | 'own' | 'weapon' | 'condition';
  /** For each of its rules; null where there is no limit. */
  readonly usesLeft: readonly (number | null)[];
  /** How many more round ends a condition lasts. */
  readonly rounds?: number;
  readonly until?: Until;
}
