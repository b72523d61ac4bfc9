import { rollDice } from '../core/dice.ts';
import {
  type Headway,
  headwayAt,
  headwayFrom,
  isGoingNowhere,
  type Standing,
} from '../core/headway.ts';
import { MOST_STEPS_IN_A_ROUND } from '../core/limits.ts';
import { at } from '../core/lists.ts';
import { type Machine, NOBODY, type Player } from '../core/machine.ts';
import { machineAt } from '../core/plain-machine.ts';
import { playerOf } from '../core/players.ts';
import type { Random } from '../core/random.ts';
import type { Bot, Game, Ruleset } from '../core/ruleset.ts';

export interface Ending {
  /** Null for a draw. */
  readonly winner: string | null;
  readonly calledOff: boolean;
  /** The last round that was played. */
  readonly round: number;
}

export interface Limits {
  /** The fight is called off after this round. Without it, only once it is going nowhere. */
  readonly lastRound?: number | undefined;
  /** What is known of the fight before this state. */
  readonly headway?: Headway;
}

/** Lets bots play fights among the same fighters to their ends. It keeps no log and checks no dice. */
export class Rollouts<G extends Game = Game> {
  readonly machine: Machine<G>;
  /** Running counts: of all steps, of rolls other than lots, and of picks among several options. */
  steps = 0;
  rolls = 0;
  decisions = 0;
  readonly #sides: readonly string[];
  readonly #players: readonly Player[];

  constructor(ruleset: Ruleset<G>, from: G['state'], botOf: (fighter: string) => Bot<G>) {
    const machine = machineAt(ruleset, from);
    const seated = new Map<Bot<G>, Player>();
    this.machine = machine;
    this.#sides = from.fighters.map(({ side }) => side);
    this.#players = from.fighters.map(({ name }) => {
      const bot = botOf(name);
      const player = seated.get(bot) ?? playerOf(ruleset, bot, machine);
      seated.set(bot, player);
      return player;
    });
  }

  /** What the bots would pick at the machine's asks: an option for each. */
  picks(random: Random): number[] {
    const { machine } = this;
    const picks: number[] = [];
    for (let ask = 0; ask < machine.asks; ask++) {
      const options = machine.options(ask);
      if (options.length > 1) this.decisions++;
      picks.push(at(options, at(this.#players, machine.asker(ask))(ask, random)));
    }
    return picks;
  }

  /** Plays on from where the machine stands. Bots draw on `whims`, so that dice can be common. */
  play(dice: Random, { lastRound, headway = FRESH }: Limits = {}, whims = dice): Ending {
    const { machine } = this;
    const mostSteps = MOST_STEPS_IN_A_ROUND * this.#sides.length;
    for (let round = -1, steps = 0; ; steps++, this.steps++) {
      const { needs, round: now } = machine;
      if (needs === 'nothing')
        return { winner: machine.winner, calledOff: false, round: Math.min(now, lastRound ?? now) };
      if (now !== round) {
        [round, steps] = [now, 0];
        if (lastRound === undefined) headway = headwayAt(headway, this.#standing());
        const isLate = lastRound === undefined ? isGoingNowhere(headway) : round > lastRound;
        if (isLate) return { winner: null, calledOff: true, round: lastRound ?? round - 1 };
      }
      if (steps > mostSteps) return { winner: null, calledOff: true, round };
      if (needs === 'picks') machine.pick(this.picks(whims));
      else {
        if (machine.roller !== NOBODY) this.rolls++;
        machine.roll(rollDice(machine.dice.sides, dice));
      }
    }
  }

  #standing(): Standing {
    const { machine } = this;
    const fighters = this.#sides.map((side, place) => ({
      side,
      hp: machine.hpOf(place),
      fled: !machine.isStanding(place),
    }));
    return { round: machine.round, fighters };
  }
}

const FRESH = headwayFrom();
