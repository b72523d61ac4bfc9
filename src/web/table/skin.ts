import type { ComponentChildren } from 'preact';
import type { Game } from '../../core/ruleset.ts';
import type { LogEntry } from '../../match/log.ts';
import type { PickRequest, RollRequest } from '../../match/requests.ts';
import type { MatchView } from '../../match/view.ts';
import type { Weapon } from '../kit/weapon-card.tsx';
import type { TableSession } from './session.ts';

export type FighterOf<G extends Game> = G['view']['fighters'][number];

export interface DecisionProps<G extends Game = Game> {
  readonly session: TableSession;
  readonly fight: G['view'];
  readonly request: PickRequest<G['pick']>;
  /** Resolves to whether the answer was taken. If not, the person has been told why. */
  readonly choose: (option: number, note?: string) => Promise<boolean>;
}

/** What there is to know of a fighter, beyond its name and HP. */
export interface FighterSheet {
  readonly initiative: number | null;
  readonly stamina?: number;
  readonly weapons: readonly { readonly name: string; readonly table: Weapon }[];
  /** The lowest margin of each damage column, where weapons have them. */
  readonly bands?: readonly number[];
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
  /** The fighter whose turn it is, or who holds the initiative. */
  active(fight: G['view']): string | null;
  sheet(fighter: FighterOf<G>, fight: G['view']): FighterSheet;
  /** Which die is which, where a person with real dice needs telling. */
  diceHint?(request: RollRequest, fight: G['view']): string | undefined;
}
