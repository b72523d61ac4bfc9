/** The types that every game is told in: fighters, nodes, answers, events and views. */
import type { SeenAbility } from './ability.ts';
import type { Numbers, Rank, SeenPool } from './character.ts';
import type { Scenario } from './scenario.ts';

/** What every ruleset knows of a fighter. Its name is its identity. */
export interface Fighter {
  readonly name: string;
  readonly side: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly hidden: boolean;
  readonly fled: boolean;
  /** It has 0 HP, and rules may yet keep it from falling. */
  readonly falling?: true;
  readonly id?: string | undefined;
  readonly notes?: string | undefined;
}

/** A fight at one moment. It is never changed: each step makes a new one. */
export interface State {
  /** 0 until the first round begins. */
  readonly round: number;
  readonly fighters: readonly Fighter[];
}

/** One thing a fighter may choose: a flat JSON object, since records store it. */
export interface Pick {
  readonly kind: string;
}

/** A question put to one fighter. */
export interface Ask<P extends Pick = Pick> {
  readonly fighter: string;
  readonly kind: string;
  readonly options: readonly P[];
}

/** What a fight needs next. */
export type Node<P extends Pick = Pick> =
  | { readonly kind: 'decision'; readonly asks: readonly [Ask<P>] }
  /** Each ask is answered in secret, and all are revealed at once. */
  | { readonly kind: 'simultaneous'; readonly asks: readonly Ask<P>[] }
  | {
      readonly kind: 'roll';
      /** Who rolls; null for a lot, which belongs to nobody. */
      readonly fighter: string | null;
      readonly purpose: string;
      /** The number of sides of each die. */
      readonly dice: readonly number[];
    }
  | { readonly kind: 'end'; readonly winner: string | null };

/** One pick for each ask, or one face for each die, in the node's order. */
export type Answer<P extends Pick = Pick> =
  { readonly picks: readonly P[] } | { readonly faces: readonly number[] };

/**
 * Something that happened. An event names fighters in `fighter` and `target` only, and gives HP
 * in `hp` only: that is how a match keeps hidden fighters and hidden HP out of a player's log.
 *
 * The Lab counts five kinds: `attack` (declared), `blow` (resolved, with its `damage`), `harmed`
 * (`damage` that is no blow), `shot-lost` and `down`.
 */
export interface Event {
  readonly kind: string;
  readonly fighter?: string;
  readonly target?: string;
  readonly damage?: number;
  /** HP regained. Like `damage`, it is the whole amount, and not the part that HP allowed. */
  readonly healing?: number;
  /** The part of it that HP allowed; null for a viewer who may not know. */
  readonly regained?: number | null;
  /** What `target`, or else `fighter`, has left; null for a viewer who may not know. */
  readonly hp?: number | null;
  /** On an event of the kind `joined`, the bot that plays the newcomer. */
  readonly bot?: string | null | undefined;
  /** Another event tells of it, so it gets no line in the log. */
  readonly quiet?: true;
  /** Its `faces` and `total` would tell of the HP of `fighter`, and are kept as that HP is. */
  readonly tellsHp?: true;
}

/** A change that the game master makes: JSON, which the ruleset checks. */
export interface Edit {
  readonly kind: string;
  readonly [detail: string]: unknown;
}

export type Viewer =
  | { readonly role: 'gm' }
  | {
      readonly role: 'player';
      /** The fighters this viewer plays; none for a spectator. */
      readonly fighters: readonly string[];
      /** The sides whose HP the game master keeps from this viewer. */
      readonly hpHiddenSides?: readonly string[];
    };

export interface SeenFighter {
  readonly name: string;
  readonly side: string;
  /** Null where the game master hides it, as is `maxHp`. */
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly down: boolean;
  readonly hidden: boolean;
  readonly fled: boolean;
  /** The scenario's own name for it, which no screen shows. */
  readonly id?: string;
  /** For the game master alone. */
  readonly notes?: string;
  /** In a fight with abilities, all that it has, conditions included. */
  readonly abilities?: readonly SeenAbility[];
  readonly stats?: Numbers;
  /** Its levels in each class. */
  readonly class?: Numbers;
  /** Those whose `max` is above 0. */
  readonly pools?: readonly SeenPool[];
  readonly items?: Numbers;
  /** In a fight with ranks. One that is out of play has none, unless it is of the back rank. */
  readonly rank?: Rank | 'waiting';
}

/** What one viewer may see of a state, as JSON. */
export interface View {
  readonly ruleset: string;
  readonly round: number;
  readonly fighters: readonly SeenFighter[];
}

/** The types that one ruleset is made of. */
export interface Game {
  readonly scenario: Scenario;
  readonly state: State;
  readonly pick: Pick;
  readonly event: Event;
  readonly view: View;
}

export interface Change<G extends Game = Game> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
  /**
   * Of a fight's start: each rule that fired, by its owner's place and its ability.
   * @internal
   */
  readonly firings?: readonly (readonly [number, string])[];
}
