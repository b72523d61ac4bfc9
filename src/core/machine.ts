import type { Game } from './game.ts';
import type { Random } from './random.ts';
import type { Roll } from './roll.ts';

/** In place of a fighter's place in the list. */
export const NOBODY = -1;

/** Told what the rules do. A fighter is its place in the list. */
export interface Watcher {
  /** It declares an attack, or takes an action. */
  acts?(fighter: number, attacks: boolean): void;
  /** The whole `amount`, and not the part that HP allowed: below 0 for a loss. */
  changesHp?(fighter: number, amount: number, by: number, isBlow: boolean): void;
  falls?(fighter: number): void;
  losesShot?(shooter: number, target: number): void;
  fires?(fighter: number, ability: string, chosen: boolean): void;
  beginsRound?(): void;
  /** The rules ask whether a fighter's HP is at most `limit`, or with null what it is. */
  asksHp?(fighter: number, limit: number | null): void;
}

/** One way for several rolls to fall. It serves at any HP. */
export interface Run {
  weight: number;
  /** Steps its machine through them. */
  take(): void;
}

/**
 * A fight that is stepped in place, for those who take millions of steps: the solver and the
 * simulator. An option is a number that means the same wherever the same question is asked.
 */
export interface Machine<G extends Game = Game> {
  watcher: Watcher | undefined;
  /** Whether a state is of the same fighters under the same terms; undefined if it cannot tell. */
  fits(state: G['state']): boolean | undefined;
  load(state: G['state']): void;
  save(): G['state'];
  /** Equal for states whose keys are equal; or, with `withHp` false, equal but for HP. */
  identify(withHp: boolean): number;

  readonly round: number;
  hpOf(fighter: number): number;
  /** For a fighter that stands, and will still stand. */
  setHp(fighter: number, hp: number): void;
  isStanding(fighter: number): boolean;
  isInPlay(fighter: number): boolean;

  readonly needs: 'picks' | 'roll' | 'nothing';
  /** At the end: the side that won, or null for a draw. */
  readonly winner: string | null;

  /** How many fighters are asked. If more than one, they answer in secret. */
  readonly asks: number;
  asker(ask: number): number;
  /** In the order of the ruleset's own options. The list is good until the next step. */
  options(ask: number): readonly number[];
  /** One option for each ask. */
  pick(options: readonly number[]): void;

  /** `NOBODY` for a lot. */
  readonly roller: number;
  readonly dice: Roll;
  roll(faces: readonly number[]): void;
  /** Rolls dice that have `readings`, and picks one of those, as one step. */
  read(reading: number): void;
  /** In a duel, where more rolls follow this one: how they can all fall, if that is quick to tell. */
  runs?(): readonly Run[] | undefined;
}

/** Picks for one of its machine's asks. It returns a place in the options. */
export type Player = (ask: number, random: Random) => number;
