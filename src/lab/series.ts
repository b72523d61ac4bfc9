import { seededRandom } from '../core/random.ts';
import type { Bot, Change, Game, Ruleset } from '../core/ruleset.ts';
import { EventCounter } from './event-counter.ts';
import { rollout } from './rollout.ts';
import { addEnding, type Tally } from './tally.ts';

/** Numbered fights that all begin alike. */
export interface Series<G extends Game = Game> {
  readonly ruleset: Ruleset<G>;
  readonly start: Change<G>;
  /** The fighters, in the scenario's order. */
  readonly names: readonly string[];
  /** By fighter. */
  readonly bots: ReadonlyMap<string, Bot<G>>;
  readonly seed: number;
  readonly lastRound: number | undefined;
}

/** Plays `count` fights of a series, from the one numbered `first`, and adds them to a tally. */
export type Player = (first: number, count: number, tally: Tally) => void;

export const botsOf =
  <G extends Game>({ bots }: Pick<Series<G>, 'bots'>) =>
  (fighter: string): Bot<G> => {
    const bot = bots.get(fighter);
    if (bot === undefined) throw new RangeError(`No bot plays ${fighter}.`);
    return bot;
  };

/** Takes every step of every fight through the ruleset. */
export function plainFights<G extends Game>(series: Series<G>): Player {
  const { ruleset, start, names, seed, lastRound } = series;
  const botOf = botsOf(series);
  const witness = new EventCounter(names);
  return (first, count, tally) => {
    for (let fight = first; fight < first + count; fight++) {
      witness.begin(tally, start);
      const random = seededRandom(seed, fight);
      const ending = rollout(ruleset, start.state, { botOf, random, lastRound, witness });
      witness.end(ending.round);
      addEnding(tally, ending, 1);
    }
  };
}
