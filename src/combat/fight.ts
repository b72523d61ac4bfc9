/** A fight as the rules see it, and all that a game declares of its rules. */
import type { Abilities, Effect, Refill, Rule } from '../core/ability.ts';
import type { Numbers, Pool, Rank } from '../core/character.ts';
import type { Event, Pick } from '../core/game.ts';
import type { Watcher } from '../core/machine.ts';
import type { Roll } from '../core/roll.ts';
import type { Interned } from './cells.ts';
import type { CombatEvent } from './events.ts';
import type { Facts } from './facts.ts';
import type { CellRun, Fields, FighterList, Member, Store, Values } from './fields.ts';
import type { Reckoning } from './reckoning.ts';
import type { BLOW_FIELDS, FIGHT_FIELDS, FIGHTER_FIELDS } from './state.ts';

/** What every weapon may have besides its numbers. */
export interface WeaponDetails {
  /** What a `type` test, or a resistance, may name: in lower case. */
  readonly type?: string | undefined;
  /** How many attacks it makes in a fight, if there is a limit. */
  readonly uses?: number | undefined;
  /** It may strike from the back rank, at the foe's front. */
  readonly reach?: boolean | undefined;
  /** It goes from either rank to either. */
  readonly ranged?: boolean | undefined;
  readonly abilities?: readonly string[] | undefined;
}

/** The types that one game is made of. */
export interface Terms {
  options: object;
  weapon: object;
  /** The keys of a fighter's sheet that are the game's own. */
  sheet: object;
  /** Whatever the game works out from a sheet, once. */
  gear: unknown;
  /** Its fields, of each fighter and of the fight. */
  fighter: object;
  fight: object;
  pick: Pick;
  event: Event;
  outcome: Outcome;
}

export interface Weapon<Table = object> {
  readonly name: string;
  readonly table: Table & WeaponDetails;
}

/** All of a fighter that only the game master can change. It is JSON, and holds no secret. */
export interface Profile<T extends Terms = Terms> {
  readonly name: string;
  readonly side: string;
  /** Its own, apart from the house rules and its weapons'. */
  readonly abilities: readonly string[];
  /** Those in hand come first. */
  readonly weapons: readonly Weapon<T['weapon']>[];
  readonly inHand: number;
  readonly sheet: T['sheet'];
  /** The rest are left out where it has none. */
  readonly stats?: Numbers | undefined;
  readonly class?: Numbers | undefined;
  readonly pools?:
    | readonly (Omit<Pool, 'max'> & { readonly name: string; readonly max: number })[]
    | undefined;
  /** As it joined, or as the game master last set them. */
  readonly items?: Numbers | undefined;
  readonly rank?: Rank | undefined;
}

/** All that a fight is compiled from. */
export interface Lineup<T extends Terms = Terms> {
  readonly options: T['options'];
  /** The abilities that can come into play. */
  readonly book: Abilities;
  readonly houseRules: readonly string[];
  readonly profiles: readonly Profile<T>[];
  /** Whether anyone is guarded or can come to be, for which each fighter needs a list. */
  readonly isGuarded: boolean;
  /** Whether anyone can be out of the front rank. */
  readonly isRanked: boolean;
  readonly frontage?: number | undefined;
}

// Abilities, compiled. An offset is that of a cell among a fighter's own, or -1 if none is needed.

export interface LiveAbility {
  readonly name: string;
  readonly rules: readonly LiveRule[];
  readonly isDefense: boolean;
  /** As a condition: 0 if it is not given, 1 if it has no rounds, or else 1 more than its rounds. */
  readonly given: number;
  /** As a condition: the turn that ends it. */
  readonly until: number;
}

export interface LiveRule {
  /** Its place among all the rules in play, and among those of its ability. */
  readonly id: number;
  readonly place: number;
  readonly ability: LiveAbility;
  readonly written: Rule;
  readonly when: number;
  readonly tests: readonly LiveTest[];
  readonly every: number;
  readonly uses: number;
  readonly cost: number;
  /** A pool that nobody has is undefined. */
  readonly spend: {
    readonly pool: LivePool | undefined;
    readonly least: number;
    readonly isAny: boolean;
  } | null;
  /** Whether its owner chose it, as an action or a defense, and whether its owner is asked. */
  readonly chosen: boolean;
  readonly asked: boolean;
  readonly together: boolean;
  readonly namesFoe: boolean;
  /** The names of the facts that its amounts read, and whether `damage` or `excess` is one. */
  readonly reads: ReadonlySet<string>;
  readonly readsLoss: boolean;
  readonly roll: LiveAmount | null;
  readonly check: LiveAmount | null;
  readonly effects: readonly LiveEffect[];
  readonly testsEffects: boolean;
  /** Whether the order of its changes to the blow cannot matter, so that plain numbers need no task. */
  readonly changesAtOnce: boolean;
  /** The offsets of its uses spent, and of the times that its tests have held. */
  readonly used: number;
  readonly counted: number;
}

/** What a test can read of a blow, or of whatever hurt. */
export interface Cause {
  readonly type: string | undefined;
  readonly ranged: boolean;
}

export type Predicate = (
  fight: Fight,
  owner: Fighter,
  foe: Fighter | null,
  cause: Cause,
  facts: Facts,
) => boolean;

export interface LiveTest {
  readonly holds: Predicate;
  readonly negated: boolean;
  /** Whose HP it reads, if anyone's. */
  readonly readsHp: 'own' | 'foe' | undefined;
  /** It is of the blow, or of what hurt, and so cannot change while a rule is gone through. */
  readonly isFixed: boolean;
}

/** Something that an amount needs to know. `counts` are those of dice that were themselves rolled. */
export type Input = (
  fight: Fight,
  owner: Fighter,
  foe: Fighter | null,
  facts: Facts,
  counts: readonly number[],
) => number;

/** An amount that is no plain number, or a comparison of two. */
export interface LiveAmount {
  readonly text: string;
  readonly reckoning: Reckoning;
  readonly inputs: readonly Input[];
  /** Those that are rolled first, to say how many dice it has. */
  readonly counts: readonly LiveAmount[];
  readonly tellsHp: boolean;
}

export interface LivePool {
  readonly name: string;
  readonly offset: number;
  readonly startsFull: boolean;
  readonly refill: Refill;
  /** For each fighter. */
  readonly most: readonly number[];
}

/** All that is refilled at one time. */
export interface Refills {
  readonly rules: readonly LiveRule[];
  readonly pools: readonly LivePool[];
}

/** An item that gives an ability. Its cell counts those that have been used up. */
export interface LiveItem {
  readonly ability: LiveAbility;
  readonly offset: number;
  readonly count: number;
}

export interface LiveEffect {
  readonly place: number;
  readonly written: Effect;
  readonly to: NonNullable<Effect['to']>;
  /** The same tests twice, since `damage` and `margin` are the blow's own only while it is changed. */
  readonly tests: readonly LiveTest[];
  readonly changeTests: readonly LiveTest[];
  readonly readsFacts: boolean;
  /** Whether a whole group flees by it, which the line of their check tells. */
  readonly isRout: boolean;
  /** How many of its group the owner picks; 0 if it reaches them all. */
  readonly mostPicked: number;
  readonly reachesFallen: boolean;
  readonly save: LiveAmount | null;
  /** Its keys that change the blow, and its others. */
  readonly changes: readonly LivePart[];
  readonly others: readonly LivePart[];
}

/** One key of an effect. */
export interface LivePart {
  readonly name: string;
  /** Its amount is that of `varies`, if it has one, and is kept from `least` to `most`. */
  readonly amount: number;
  readonly varies: LiveAmount | null;
  readonly least: number;
  readonly most: number;
  readonly reachesFallen: boolean;
  /** Whether it is the owner's, whomever the rest of the effect reaches. */
  readonly forOwner: boolean;
  readonly happen: Happening;
}

export type Happening = (
  fight: Fight,
  owner: Fighter,
  target: Fighter,
  amount: number,
  ability: string,
) => void;

/** A cell of each fighter that counts something, with a guess at what each point is worth, in HP. */
export interface Tally {
  readonly offset: number;
  readonly worth: number;
  /** How far from that the truth may well be. */
  readonly doubt: number;
  /** It counts what the fighter was free to keep. */
  readonly isKept: boolean;
}

/** What comes of the weapons that a fighter has in hand. */
export interface Grip {
  /** Places in its profile's `weapons`. */
  readonly held: readonly number[];
  /** The abilities that it has for good, in the order that their rules go. */
  readonly forGood: ReadonlySet<LiveAbility>;
  /** Their rules at a moment. At a weapon's moment, no other hand's weapon counts. */
  rulesAt(when: number, hand: number): readonly LiveRule[];
}

/** A lineup, compiled. */
export interface Roster<T extends Terms = Terms> extends Lineup<T> {
  /** No other roster has it. */
  readonly id: number;
  readonly rules: Rules<T>;
  readonly abilities: ReadonlyMap<string, LiveAbility>;
  readonly liveRules: readonly LiveRule[];
  /** By moment: every rule in play, in the order that they go as conditions. */
  readonly rulesAt: readonly (readonly LiveRule[])[];
  /** The tests and effects that occur. */
  readonly words: ReadonlySet<string>;
  /** By their folded names. */
  readonly pools: ReadonlyMap<string, LivePool>;
  /** For each fighter. */
  readonly items: readonly (readonly LiveItem[])[];
  /** Null where there is nothing to refill. */
  readonly refills: { readonly turn: Refills | null; readonly round: Refills | null };
  readonly tallies: readonly Tally[];
  readonly closesTurns: boolean;
  readonly hasTogether: boolean;
  readonly interned: Interned;
  /** Numbers the work that a fight has in hand, for its key. */
  readonly works: { of(fight: Fight): number };
  readonly gear: readonly T['gear'][];
  gripOf(fighter: number, held: number): Grip;
  readonly layout: Layout;
}

/** Where the cells lie: the fight's, then its blow's, its lists', and each fighter's. */
export interface Layout {
  readonly size: number;
  readonly blow: number;
  readonly lists: readonly { name: string; base: number; mark: number }[];
  readonly firstFighter: number;
  /** How many cells each fighter has. */
  readonly stride: number;
  /** Offsets among those. */
  readonly shot: number;
  /** How many shots one fighter may have in flight. */
  readonly shots: number;
  readonly attacksMade: number;
  readonly guards: number;
  /** The cells of the key, apart from HP. */
  readonly keyed: Int32Array;
}

export type TaskKind =
  | 'hp'
  | 'moment'
  | 'rule'
  | 'offer'
  | 'pay'
  | 'roll'
  | 'check'
  /** The tests beside an effect, before it changes the blow and before it reaches anybody. */
  | 'if-change'
  | 'if-reach'
  | 'change'
  | 'reach'
  | 'save'
  | 'amount'
  | 'apply'
  /** Drops the counts of a condition that ended while rules of its own were still to come. */
  | 'forget'
  /** The same for an item that has been used up, so that the next one serves. */
  | 'restock'
  /** Tells that a condition has spent its last use, once that use has had its effects. */
  | 'ended'
  /** Where a moment that comes to several fighters ends. */
  | 'moment-end'
  /** Where the effects of a rule that fired together end. The two kinds after it wait for that. */
  | 'together'
  | 'wince'
  | 'mourn'
  /** A fighter with 0 HP falls, now that its `down` rules have not saved it. */
  | 'fall'
  | 'turn'
  | 'close-turn'
  | 'judge'
  | 'deal'
  | 'aftermath'
  | 'run-out'
  | 'round'
  | 'skip'
  /** One of the game's `steps`. */
  | 'step';

/** Work that waits its turn. It is never changed once it is queued. Fighters are their places. */
export interface Task extends Cause {
  readonly kind: TaskKind;
  readonly fighter: number;
  readonly foe: number;
  readonly when: number;
  readonly rule: LiveRule | null;
  readonly effect: LiveEffect | null;
  readonly part: LivePart | null;
  /** A step's name, or the dice for HP. */
  readonly text: string;
  readonly amount: number;
  readonly facts: Facts;
  /** The counts of dice that its amount has rolled so far. */
  readonly counts: readonly number[];
  /** Those who fire together, those picked so far, those yet to save, or those yet to be reached. */
  readonly targets: readonly number[];
  /** Those whose save has failed. */
  readonly failed: readonly number[];
}

// A fight in progress.

interface Cast<T extends Terms> {
  fighter: Fighter<T>;
}

export interface Combatant<T extends Terms>
  extends CellRun,
    Member,
    Omit<Values<typeof FIGHTER_FIELDS, Cast<T>>, 'hpLeft' | 'maxHp'> {
  /**
   * The solver cannot see these two read, so they are the kernel's alone.
   * @internal
   */
  hpLeft: number;
  /** @internal */
  maxHp: number;
  readonly side: string;
  readonly profile: Profile<T>;
  readonly sheet: T['sheet'];
  readonly gear: T['gear'];
  /** A rule that reads this keeps the solver from its quick route. Prefer `hasAtMost`. */
  readonly hp: number;
  hasAtMost(hp: number): boolean;
  /** Neither down nor fled. */
  readonly isStanding: boolean;
  /** Standing and in plain sight. */
  readonly isInPlay: boolean;
  readonly isHidden: boolean;
  /** All of its side, itself included, and all of the others: in play or not, in the order listed. */
  readonly friends: readonly Fighter<T>[];
  readonly foes: readonly Fighter<T>[];
  readonly grip: Grip;
  /** Its next shot to land, if it is one of the fight's `shooters`. That is the first of its `shots`. */
  readonly shot: Blow<T>;
  /** @internal */
  readonly shots: readonly Blow<T>[];
  /** @internal */
  readonly items: readonly LiveItem[];
  /** The friends who guard it, the latest last. */
  readonly guards: FighterList<Fighter<T>>;
}

export type Fighter<T extends Terms = Terms> = Combatant<T> & Values<T['fighter'], Cast<T>>;

export interface Blow<T extends Terms = Terms>
  extends CellRun,
    Values<typeof BLOW_FIELDS, Cast<T>> {}

export interface Combat<T extends Terms> extends CellRun, Values<typeof FIGHT_FIELDS, Cast<T>> {
  readonly store: Store<Fighter<T>>;
  readonly roster: Roster<T>;
  readonly options: T['options'];
  readonly fighters: readonly Fighter<T>[];
  readonly blow: Blow<T>;
  /** The next task is the last. */
  queue: Task[];
  /** The effects that wait until the blow has dealt its damage. */
  waiting: readonly Task[];
  /** Dice that have been rolled for the blow, and not yet read. */
  faces: readonly number[] | null;
  /** What it waits for; null once it is over. */
  request: Request | null;
  /** Whether anyone has come into play or left it since the fight was last mended. */
  shaken: boolean;
  /** In a bot's trial HP stays as it is, and its changes are only watched. */
  readonly isTrial: boolean;
  watcher: Watcher | undefined;
  /** Where events go, if anywhere. Call it as `fight.tell?.(...)`. */
  tell?(event: T['event'] | CombatEvent): void;
}

export type Fight<T extends Terms = Terms> = Combat<T> & Values<T['fight'], Cast<T>>;

// What a game declares.

/** Gathers the options of a question. Each is a move with a target, a number, both or neither. */
export interface Options {
  add(target?: Member | null, detail?: number): void;
}

/** One kind of answer to a question. */
export interface Move<T extends Terms = Terms> {
  offer(fight: Fight<T>, fighter: Fighter<T>, options: Options): void;
  /** The option as records and requests have it. */
  pick(fight: Fight<T>, fighter: Fighter<T>, target: Fighter<T>, detail: number): T['pick'];
  /** `target` is the fighter itself, for an option that has none. */
  then(fight: Fight<T>, fighter: Fighter<T>, target: Fighter<T>, detail: number): void;
}

export interface Question<T extends Terms = Terms> {
  readonly kind: string;
  readonly moves: readonly Move<T>[];
  /** Whether the fighter has declared nothing yet, and so may flee or change rank: by default, for the kind `turn`. */
  readonly opensTurn?: boolean;
  /** As a sentence, which may tell only what that fighter can see. */
  words?(fight: Fight<T>, fighter: Fighter<T>): string;
}

/** One kind of roll. */
export interface Throw<T extends Terms = Terms> {
  readonly purpose: string;
  /** What ends the sentence "Maren rolls 2d6 ...", if "for" and its purpose would not do. */
  words?(fight: Fight<T>): string;
  then?(fight: Fight<T>, faces: readonly number[]): void;
  /** For dice that have `readings`, in place of `then`: the roller's pick among those. */
  readonly reading?: Question<T>;
}

/** What a fight waits for: the asks of some fighters, or else one roll. */
export interface Request {
  readonly fighters: readonly number[];
  readonly questions: readonly Question[];
  /** For secret picks: what follows once each has had its `then`. */
  readonly reveal: ((fight: never) => void) | null;
  readonly isSecret: boolean;
  readonly throw: Throw | null;
  readonly dice: Roll | null;
}

/** What a blow would do as it stands. A game adds whatever its events and previews show. */
export interface Outcome {
  readonly hits: boolean;
  readonly damage: number;
  /** For `margin` tests. */
  readonly margin?: number;
}

/** A game's turn order and its blow. */
export interface Rules<T extends Terms = Terms> {
  /** What changes in play, for each fighter and for the fight, as the fields of `fields.ts`. */
  readonly fighter?: T['fighter'] & Fields;
  readonly fight?: T['fight'] & Fields;
  gear?(profile: Profile<T>, options: T['options']): T['gear'];
  /** What a fighter strikes with in place of weapons, such as claws. */
  naturalWeapons?(sheet: T['sheet']): readonly WeaponDetails[] | undefined;

  /** Whether a fighter has a blow that may land later. Only such a one can `aim`, `loose` and `land` a shot. */
  mayShoot?(profile: Profile<T>): boolean;

  /** Sets the game's fields of a fighter as it comes into the fight. */
  joins?(fight: Fight<T>, fighter: Fighter<T>): void;
  /** All have joined, and the fight begins. */
  starts?(fight: Fight<T>): void;
  /** What the fight waits for. It may instead move the fight on, and return nothing. */
  next(fight: Fight<T>): Request | undefined;
  beginsRound?(fight: Fight<T>): void;
  /** The fighter whose turn it is loses it. By default the turn ends. */
  skips?(fight: Fight<T>, fighter: Fighter<T>): void;
  /** Whether a fighter can afford to change rank, and what that takes. By default it takes the turn. */
  mayChangeRank?(fight: Fight<T>, fighter: Fighter<T>): boolean;
  changedRank?(fight: Fight<T>, fighter: Fighter<T>): void;
  /** What `later` can queue, by name. */
  readonly steps?: { readonly [name: string]: Step<T>['take'] };
  ends?(fight: Fight<T>): void;
  /** Somebody has come into play or left it. By default, what cannot go on is called off. */
  mend?(fight: Fight<T>): void;

  /** Whether the blow hits as it stands, and its damage. It must change nothing. */
  outcome(fight: Fight<T>, blow: Blow<T>, attacker: Fighter<T>, target: Fighter<T>): T['outcome'];
  /** What a blow waits for once its rules have fired, such as a roll for damage. */
  beforeDamage?(fight: Fight<T>): Request | undefined;
  /** What the event of a blow tells, besides its damage. */
  toldOf?(fight: Fight<T>, outcome: T['outcome']): object;
  dealt?(fight: Fight<T>, outcome: T['outcome']): void;
  /** A fighter has lost HP, to anything. */
  hurt?(fight: Fight<T>, fighter: Fighter<T>): void;
  /** The most HP that `down` rules can leave a fighter with, if there is a limit. */
  readonly mostRallied?: number;
  /** What a fighter takes off harm of a type. */
  resistance?(fighter: Fighter<T>, type: string): number;
  /** Whether a fighter has a free hand, for that test. */
  hasFreeHand?(fighter: Fighter<T>): boolean;
  /** What a rule's `cost` is paid from, in a game that has costs. */
  readonly stamina?: {
    of(fighter: Fighter<T>): number;
    /** Below 0 for a loss. Returns by how much it has changed. */
    gain(fight: Fight<T>, fighter: Fighter<T>, amount: number): number;
  };
  /** For that effect: a fighter is to act next. Returns false if the moment for that has passed. */
  seize?(fight: Fight<T>, fighter: Fighter<T>): boolean;
  /** Works out the `secret` fields again, once fighters have joined or a view has been rebuilt. */
  restored?(fight: Fight<T>): void;
}

interface Step<T extends Terms> {
  take(fight: Fight<T>): void;
}
