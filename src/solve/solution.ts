import type { Game } from '../core/ruleset.ts';

/** How a duel turns out, for the first fighter's side. */
export interface Odds {
  /** The chance to win, plus half the chance of a draw. */
  readonly score: number;
  readonly win: number;
  readonly lose: number;
  /** The chance that the fight never ends, or ends with no winner. */
  readonly draw: number;
  /** The true score is within this of `score`. */
  readonly errorBound: number;
  /** The mean length; null if the fight may never end. */
  readonly rounds: number | null;
}

/** Told the share of the work that is done, and the memory taken. It may throw, to give the work up. */
export type OnProgress = (fraction: number, bytes: number) => void;

/** A duel solved from one state on. Its methods take any state that play can reach from there. */
export interface SolvedDuel<G extends Game = Game> {
  /** The first fighter's score from the state that was solved. Cheaper than `odds()`. */
  readonly score: number;
  /** Roughly, the memory that it takes. */
  readonly bytes: number;
  /**
   * What it took, in the unit of `BUDGETS.work`.
   * @internal
   */
  readonly work: number;
  odds(): Odds;
  /** The first fighter's score from this state. */
  scoreAt(state: G['state']): number;
  /** For each ask of the state's node, the chance with which to take each of its options. */
  mixesAt(state: G['state']): readonly (readonly number[])[];
  /** The same, but undefined for a state that would need solving again. */
  knownMixesAt(state: G['state']): readonly (readonly number[])[] | undefined;
  /**
   * Whether this solution also holds at a state that may follow an edit, or come from another
   * fight. Undefined for a ruleset that is written by hand, of which it cannot tell.
   */
  covers(state: G['state']): boolean | undefined;
}

/** The bot that plays a fighter, by the fighter's name. Anyone left out plays its best. */
export type FixedBots = ReadonlyMap<string, string>;
