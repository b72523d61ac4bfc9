import { at, sum } from '../core/lists.ts';
import type { Scenario } from '../core/scenario.ts';
import { type Interval, wilsonInterval } from './interval.ts';
import type { FighterTally, Tally } from './tally.ts';

/** What many fights of one scenario showed, as JSON. */
export interface Simulation {
  readonly fights: number;
  /** The first fighter's side's share of wins, plus half the share of draws. */
  readonly score: number;
  /** A 95% interval for `score`. */
  readonly interval: Interval;
  /** The fights won, by side. */
  readonly wins: Readonly<Record<string, number>>;
  /** The fights that were called off, or that left no winner. */
  readonly draws: number;
  /** Of the draws, those that were called off. Played on, they might have been won. */
  readonly calledOff: number;
  /** The mean length; null if a fight was called off, since it might never have ended. */
  readonly rounds: number | null;
  /** In the scenario's order, as are `fighters`. */
  readonly sides: readonly SideFigures[];
  readonly length: FightLength;
  /** The rolls in a fight, on average. A lot to settle a tie is not one. */
  readonly rolls: number;
  /** The picks in a fight that had more than one option, on average. */
  readonly decisions: number;
  /** Of all the fighters together. */
  readonly dullness: Dullness;
  readonly fighters: readonly FighterFigures[];
}

export interface SideFigures {
  readonly side: string;
  readonly winRate: number;
  /** A 95% interval for `winRate`. */
  readonly interval: Interval;
}

/** In rounds. A fight that was called off counts at the length that it had reached. */
export interface FightLength {
  readonly mean: number;
  readonly shortest: number;
  /** A tenth of the fights were over by this round. */
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly longest: number;
  /** Each length that came up, shortest first. */
  readonly histogram: readonly { readonly rounds: number; readonly fights: number }[];
}

/** Signs that a fight is no fun to play. To act is to attack, or to take an ability's action. A share of nothing is 0. */
export interface Dullness {
  /** Attacks and actions, for each round that a fighter began standing and in sight, or acted in. */
  readonly actionsPerRound: number;
  /** The share of whole rounds that were spent standing, without acting. The last is not whole. */
  readonly shutOut: number;
  /** The chance to go down without having acted. */
  readonly downBeforeActing: number;
  /** The chance to go down to the first wound. */
  readonly downInOneBlow: number;
  /** The share of attacks that did no damage, for whatever reason. */
  readonly futileAttacks: number;
  /** The share of attacks that were shots lost in flight. */
  readonly lostShots: number;
  /** The share of attacks that were shots lost while shooter and target both stood. */
  readonly spoiledShots: number;
}

export interface FighterFigures extends Dullness {
  readonly name: string;
  readonly side: string;
  /** In a fight, on average, as are `actions`, `dealt` and `taken`. */
  readonly attacks: number;
  /** The actions of its abilities, such as a spell or a potion. */
  readonly actions: number;
  /** Damage, including any beyond the last HP. Nobody deals what a condition does to its holder. */
  readonly dealt: number;
  readonly taken: number;
  /** The chance to go down. */
  readonly down: number;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** Turns raw counts into figures. */
export function summarizeTally(scenario: Scenario, tally: Tally): Simulation {
  const { fights } = tally;
  const sides = [...new Set(scenario.fighters.map(({ side }) => side))];
  const winsOf = (side: string): number => tally.wins.get(side) ?? 0;
  const draws = fights - sum([...tally.wins.values()]);
  const score = fights === 0 ? 0.5 : (winsOf(at(sides, 0)) + draws / 2) / fights;
  const length = fightLength(tally);
  return {
    fights,
    score,
    // Draws only lessen the variance of a score, so with them this errs on the wide side.
    interval: wilsonInterval(score, fights),
    wins: Object.fromEntries(sides.map((side) => [side, winsOf(side)])),
    draws,
    calledOff: tally.calledOff,
    rounds: tally.calledOff > 0 ? null : length.mean,
    sides: sides.map((side) => {
      const winRate = share(winsOf(side), fights);
      return { side, winRate, interval: wilsonInterval(winRate, fights) };
    }),
    length,
    rolls: share(tally.rolls, fights),
    decisions: share(tally.decisions, fights),
    dullness: dullness(tally.fighters, fights),
    fighters: scenario.fighters.map(({ name, side }, place) => {
      const counts = at(tally.fighters, place);
      return {
        name,
        side,
        attacks: share(counts.attacks, fights),
        actions: share(counts.actions, fights),
        dealt: share(counts.dealt, fights),
        taken: share(counts.taken, fights),
        down: share(counts.downs, fights),
        ...dullness([counts], fights),
      };
    }),
  };
}

function dullness(fighters: readonly FighterTally[], fights: number): Dullness {
  const total = (count: keyof FighterTally): number => sum(fighters.map((each) => each[count]));
  const attacks = total('attacks');
  return {
    actionsPerRound: share(attacks + total('actions'), total('rounds')),
    shutOut: share(total('idleRounds'), total('wholeRounds')),
    downBeforeActing: share(total('downsBeforeActing'), fights * fighters.length),
    downInOneBlow: share(total('downsInOneBlow'), fights * fighters.length),
    futileAttacks: share(Math.max(0, attacks - total('wounds')), attacks),
    lostShots: share(total('lostShots'), attacks),
    spoiledShots: share(total('spoiledShots'), attacks),
  };
}

function fightLength(tally: Tally): FightLength {
  const histogram = [...tally.lengths]
    .map(([rounds, fights]) => ({ rounds, fights }))
    .sort((first, second) => first.rounds - second.rounds);
  const percentile = (percent: number): number => {
    let over = 0;
    for (const { rounds, fights } of histogram) {
      over += fights;
      if (100 * over >= percent * tally.fights) return rounds;
    }
    return 0;
  };
  return {
    mean: share(sum(histogram.map(({ rounds, fights }) => rounds * fights)), tally.fights),
    shortest: percentile(0),
    p10: percentile(10),
    median: percentile(50),
    p90: percentile(90),
    longest: percentile(100),
    histogram,
  };
}
