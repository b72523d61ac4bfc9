import { Rollouts } from '../bots/rollout.ts';
import { seededRandom } from '../core/random.ts';
import type { Bot, Change, Game, Ruleset } from '../core/ruleset.ts';
import { EventCounter } from './event-counter.ts';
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
  const rollouts = new Rollouts(ruleset, start.state, botsOf(series));
  const counter = new EventCounter(rollouts.machine, names.length);
  const limits = { lastRound };
  return (first, count, tally) => {
    const { rolls, decisions } = rollouts;
    for (let fight = first; fight < first + count; fight++) {
      counter.begin(tally, start);
      const ending = rollouts.play(seededRandom(seed, fight), limits);
      counter.end(ending.round);
      addEnding(tally, ending, 1);
    }
    tally.rolls += rollouts.rolls - rolls;
    tally.decisions += rollouts.decisions - decisions;
  };
}
