import { Rollouts } from '../bots/rollout.ts';
import { headwayAt, headwayFrom } from '../core/headway.ts';
import { scramble, seededRandom } from '../core/random.ts';
import type { Game } from '../core/ruleset.ts';
import { DuelMap, type Place } from './duel-map.ts';
import { EventCounter } from './event-counter.ts';
import { botsOf, type Player, type Series } from './series.ts';
import { addEnding, type Tally } from './tally.ts';

/** With more pairs of HP values than this, fights seldom take the same edge twice. */
const MOST_HP_PAIRS = 2_500;
/** A larger map is dropped and begun again, which costs time but changes no result. */
const MOST_BYTES = 128e6;
const WORD = 2 ** 32;

export const suitsDuelMap = ({ start, bots }: Series): boolean =>
  bots.size === 2 &&
  [...bots.values()].every((bot) => bot.fixed) &&
  start.state.fighters.reduce((pairs, { hp }) => pairs * hp, 1) <= MOST_HP_PAIRS;

/** Plays duels by walking their map: one draw and a few look-ups for each roll of the dice. */
export function mappedDuels<G extends Game>(series: Series<G>, mostBytes = MOST_BYTES): Player {
  const { ruleset, start, names, seed, lastRound } = series;
  let offMap: { rollouts: Rollouts<G>; counter: EventCounter } | undefined;
  const keys = seededRandom(seed, -1);
  const startKey = keys.below(WORD) | 0;
  const strideKey = keys.below(WORD) | 0;
  let map = new DuelMap(series);

  /** Leaves the map, and takes the rest of the fight through the ruleset. */
  function playOn({ state, marks }: Place<G>, round: number, fight: number, tally: Tally): void {
    const ahead = round - state.round;
    if (offMap === undefined) {
      const rollouts = new Rollouts(ruleset, start.state, botsOf(series));
      offMap = { rollouts, counter: new EventCounter(rollouts.machine, names.length) };
    }
    const { rollouts, counter } = offMap;
    const { rolls, decisions } = rollouts;
    rollouts.machine.load(state);
    counter.resume(tally, marks);
    // The map reads no HP, so headway made on it is judged from the start to where it is left.
    const { fighters } = start.state;
    const headway = headwayAt(headwayFrom(-ahead), { fighters, round: 1 - ahead });
    const limits = { lastRound: lastRound === undefined ? undefined : lastRound - ahead, headway };
    const ending = rollouts.play(seededRandom(seed, fight), limits);
    counter.end(ending.round);
    tally.rolls += rollouts.rolls - rolls;
    tally.decisions += rollouts.decisions - decisions;
    addEnding(tally, { ...ending, round: ending.round + ahead }, 1);
  }

  return (first, count, tally) => {
    for (let fight = first; fight < first + count; fight++) {
      const exit = map.walk(scramble(startKey ^ fight), scramble(strideKey ^ fight) | 1);
      if (exit !== null) playOn(exit.place, exit.round, fight, tally);
      if (map.bytes > mostBytes) {
        map.handOver(tally);
        map = new DuelMap(series);
      }
    }
    map.handOver(tally);
  };
}
