import { scramble, seededRandom } from '../core/random.ts';
import type { Game } from '../core/ruleset.ts';
import { DuelMap, LONGEST_LEG, type Stop } from './duel-map.ts';
import { rollout } from './rollout.ts';
import { Scribe } from './scribe.ts';
import { botsOf, type Player, type Series } from './series.ts';
import { addEnding, type Tally } from './tally.ts';

/** With more pairs of HP values than this, fights seldom take the same leg twice. */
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
  const { ruleset, names, seed, lastRound } = series;
  const botOf = botsOf(series);
  const witness = new Scribe(names);
  const keys = seededRandom(seed, -1);
  const startKey = keys.below(WORD) | 0;
  const strideKey = keys.below(WORD) | 0;
  let map = new DuelMap(series);

  function walk(fight: number, tally: Tally): void {
    // SplitMix, inlined: each fight scrambles a counter with a start and a stride of its own.
    let counter = scramble(startKey ^ fight);
    const stride = scramble(strideKey ^ fight) | 1;
    let leg = map.opening;
    let round = 0;
    for (;;) {
      leg.passage.times++;
      round += leg.rounds;
      const stop = leg.to;
      const { tickets, finish } = stop;
      if (finish !== null) {
        finish.fights[round] = (finish.fights[round] ?? 0) + 1;
        return;
      }
      // Near the last round, a leg might run past the moment at which the fight is called off.
      if (tickets.length === 0 || round + LONGEST_LEG > lastRound) {
        playOn(stop, round, fight, tally);
        return;
      }
      counter = (counter + stride) | 0;
      const index = tickets[(((scramble(counter) >>> 0) * tickets.length) / WORD) | 0] ?? 0;
      leg = stop.legs[index] ?? map.chart(stop, index);
    }
  }

  /** Leaves the map, and takes the rest of the fight through the ruleset. */
  function playOn({ state, marks }: Stop<G>, round: number, fight: number, tally: Tally): void {
    const ahead = round - state.round;
    witness.resume(tally, marks, state.round, lastRound - ahead);
    const random = seededRandom(seed, fight);
    const ending = rollout(ruleset, state, {
      botOf,
      random,
      lastRound: lastRound - ahead,
      witness,
    });
    addEnding(tally, { ...ending, round: ending.round + ahead }, 1);
  }

  function handOver(tally: Tally): void {
    map.handOver(tally);
    for (const { winner, fights } of map.finishes.values()) {
      fights.splice(0).forEach((count, round) => {
        addEnding(tally, { winner, calledOff: false, round }, count);
      });
    }
  }

  return (first, count, tally) => {
    for (let fight = first; fight < first + count; fight++) {
      walk(fight, tally);
      if (map.bytes > mostBytes) {
        handOver(tally);
        map = new DuelMap(series);
      }
    }
    handOver(tally);
  };
}
