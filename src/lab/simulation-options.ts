import type { TARGETINGS } from '../combat/smart/targetings.ts';
import type { Bot, Game } from '../core/ruleset.ts';

export const DEFAULT_FIGHTS = 10_000;
/** Each fight has a stream of the seed to itself, and a stream's number has 32 bits. */
export const MOST_FIGHTS = 4_000_000_000;

export interface SimulationOptions<G extends Game = Game> {
  /** 10,000 by default. */
  readonly fights?: number | undefined;
  /** 0 by default. */
  readonly seed?: number | undefined;
  /** Calls a fight off as a draw after this many rounds, and not once it is going nowhere. */
  readonly maxRounds?: number | undefined;
  /** The bot of every fighter that has none: by default `smart`, or else `random`. */
  readonly bot?: string | undefined;
  /** How every `smart` bot picks its target; by its own judgement if not given. */
  readonly targeting?: (typeof TARGETINGS)[number] | undefined;
  /** Bots of your own, by the name of the fighter that each plays. */
  readonly bots?: Readonly<Record<string, Bot<G>>> | undefined;
}
