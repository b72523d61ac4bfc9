import type { ComponentChildren } from 'preact';
import type { Game, Pick } from '../../core/ruleset.ts';
import type { LogEntry } from '../../match/log.ts';
import type { PickRequest, RollRequest } from '../../match/requests.ts';
import type { MatchView } from '../../match/view.ts';
import type { Weapon } from '../kit/weapon-card.tsx';
import type { TableSession } from './session.ts';

export type FighterOf<G extends Game> = G['view']['fighters'][number];

/** What may go with an answer. */
export interface Extras {
  readonly note?: string | undefined;
  /** The answer to the question of what to spend, which comes next. */
  readonly payment?: Pick | undefined;
}

export interface DecisionProps<G extends Game = Game> {
  readonly session: TableSession;
  readonly fight: G['view'];
  readonly request: PickRequest<G['pick']>;
  /** Resolves to whether the answer was taken. If not, the person has been told why. */
  readonly choose: (option: number, extras?: Extras) => Promise<boolean>;
}

/** A number that the game master can set, by the edit `{ kind, [kind]: value }`. */
export interface SheetFigure {
  readonly kind: string;
  readonly label: string;
  readonly value: number | null;
  /** 0 unless given. */
  readonly least?: number;
  readonly most: number;
}

/** What there is to know of a fighter, beyond its name and HP. */
export interface FighterSheet {
  readonly figures: readonly SheetFigure[];
  readonly weapons: readonly { readonly name: string; readonly table: Weapon }[];
  /** The names of the weapons that it can change among. */
  readonly carried?: readonly string[] | undefined;
  /** The lowest margin of each damage column, where weapons have them. */
  readonly bands?: readonly number[];
  /** For a fighter with dice in place of weapons: those of each attack, with commas between. */
  readonly damage?: string | undefined;
  /** What it fights with, in a few words. */
  readonly arms: string;
  /** Its other figures, in a line. */
  readonly traits: string;
}

/** The parts of the Table that differ from one ruleset to another. */
export interface Skin<G extends Game = Game> {
  /** Who acts when. */
  Track(props: { view: MatchView<G> }): ComponentChildren;
  /** What has just happened, with its dice. */
  Stage(props: { fight: G['view']; log: readonly LogEntry<G>[] }): ComponentChildren;
  /** What a fighter's card shows beside its name and HP. */
  Stats(props: { fighter: FighterOf<G> }): ComponentChildren;
  Decision(props: DecisionProps<G>): ComponentChildren;
  /** What the dock says over a decision. */
  question(request: PickRequest): string | undefined;
  /** What the time before round 1 is called, if not initiative. */
  readonly opening?: string;
  /** Edits of its own that take a fighter and nothing more, each a button on the fighter's sheet. */
  readonly marks?: readonly { readonly kind: string; readonly label: string }[];
  /** The fighter whose turn it is, or who holds the initiative. */
  active(view: MatchView<G>): string | null;
  /** Whether a turn of a fighter's is still to begin in this round, in a game where that is known. */
  hasTurnLeft?(fight: G['view'], fighter: string): boolean;
  /** The fight with the turn put back to a fighter, whose move is over and is being shown. */
  during?(fight: G['view'], fighter: string): G['view'];
  sheet(fighter: FighterOf<G>, fight: G['view']): FighterSheet;
  /** Which die is which, where a person with real dice needs telling. */
  diceHint?(request: RollRequest, fight: G['view']): string | undefined;
}
