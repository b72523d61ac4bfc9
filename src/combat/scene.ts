/**
 * A scene is a fight as JSON, in which fighters are their names. A view is a scene of the fighters
 * in sight; and a fight is renamed, edited or imagined by building it again from one.
 */
import type { Abilities, Moment, Until } from '../core/ability.ts';
import type { SeenFighter } from '../core/game.ts';
import type { Seen } from './fields.ts';
import type { Profile, TaskKind, Terms } from './fight.ts';
import type { BLOW_FIELDS, FIGHT_FIELDS } from './state.ts';

export interface SeenCondition {
  readonly name: string;
  /** How many more round ends it lasts. */
  readonly rounds?: number | undefined;
  readonly until?: Until | undefined;
  /** Whose turn ends it, under `until: giver-turn`. */
  readonly giver?: string | undefined;
}

/** What a fighter remembers of one rule. It is left out while both numbers are 0. */
export interface Count {
  readonly ability: string;
  readonly rule: number;
  readonly used: number;
  /** The times that its tests have held since `every` last let it through. */
  readonly held: number;
}

export interface Holdings {
  readonly conditions: readonly SeenCondition[];
  readonly counts: readonly Count[];
  /** The friends who guard it, the latest last. */
  readonly guards: readonly string[];
  /** The one of those to whom an attack on it would come, if any. */
  readonly guard?: string | undefined;
}

export interface SceneFighter<T extends Terms = Terms> extends SeenFighter {
  readonly lastAttacker: string | null;
  readonly profile: Profile<T>;
  /** The places among its weapons of those in hand, if it has changed them. */
  readonly held?: readonly number[] | undefined;
  /** The attacks that it has made with each of its weapons, if any of them has `uses`. */
  readonly used?: readonly number[] | undefined;
  /** In a fight with abilities. A card needs only `abilities`. */
  readonly holdings?: Holdings | undefined;
}

export type SeenBlow = Seen<typeof BLOW_FIELDS>;

export interface SeenTask {
  readonly kind: TaskKind;
  readonly fighter?: string | undefined;
  readonly foe?: string | undefined;
  readonly when?: Moment | undefined;
  readonly ability?: string | undefined;
  /** The place of its rule in the ability, and of its effect in the rule. */
  readonly rule?: number | undefined;
  readonly effect?: number | undefined;
  /** Which key of the effect. */
  readonly part?: string | undefined;
  readonly text?: string | undefined;
  /** The dice that it waits for, as they were written: perhaps as an amount. */
  readonly dice?: string | undefined;
  readonly amount?: number | undefined;
  readonly facts?: readonly number[] | undefined;
  readonly counts?: readonly number[] | undefined;
  readonly targets?: readonly string[] | undefined;
  readonly failed?: readonly string[] | undefined;
  readonly type?: string | undefined;
  readonly ranged?: true | undefined;
}

/** What is under way. */
export interface Work
  extends Omit<Seen<typeof FIGHT_FIELDS>, 'round' | 'shooters' | 'awaitingTurns'> {
  readonly blow: SeenBlow | null;
  /** Dice that have been rolled for the blow, and not yet read. */
  readonly faces: readonly number[] | null;
  /** The next task comes first. */
  readonly queue: readonly SeenTask[];
  readonly waiting: readonly SeenTask[];
  /** In the order that they will land. */
  readonly shots: readonly SeenBlow[];
}

export interface SeenAbilities {
  /** Every ability that the scenario or an edit has defined; for a player, only its `book`. */
  readonly defined: Abilities;
  /** Those that can come into play. */
  readonly book: Abilities;
  readonly houseRules: readonly string[];
}

/** Each fighter, and the scene itself, also has the fields that its game declares. */
export interface Scene<T extends Terms = Terms> {
  readonly round: number;
  readonly options: T['options'];
  readonly fighters: readonly SceneFighter<T>[];
  /** Whether the fight has ranks, for all that the viewer can tell. */
  readonly ranked?: true | undefined;
  readonly frontage?: number | undefined;
  /** Absent unless the viewer can see an ability. */
  readonly abilities?: SeenAbilities | undefined;
  readonly work: Work;
}
