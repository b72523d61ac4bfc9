import { rollDice } from '../core/dice.ts';
import { type Headway, headwayAt, headwayFrom, isGoingNowhere } from '../core/headway.ts';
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

const FRESH = headwayFrom();

/** Lets bots play fights among the same fighters to their ends. It keeps no log and checks no dice. */
export class Rollouts<G extends Game = Game> {
  readonly machine: Machine<G>;
  /** Running counts: of all steps, of rolls other than lots, and of picks among several options. */
  steps = 0;
  rolls = 0;
  decisions = 0;
  readonly #sides: readonly string[];
  readonly #players: readonly Player[];
  #headway = FRESH;
  /** For each round since the headway was worked out: its number, and the HP of those who stood. */
  readonly #noted: number[] = [];
  #unread = 0;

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
    if (machine.asks === 1) return [this.#pick(0, random)];
    const picks: number[] = [];
    for (let ask = 0; ask < machine.asks; ask++) picks.push(this.#pick(ask, random));
    return picks;
  }

  /** Plays on from where the machine stands. Bots draw on `whims`, so that dice can be common. */
  play(dice: Random, { lastRound, headway = FRESH }: Limits = {}, whims = dice): Ending {
    const { machine } = this;
    const mostSteps = MOST_STEPS_IN_A_ROUND * this.#sides.length;
    this.#headway = headway;
    this.#unread = 0;
    for (let round = -1, steps = 0; ; steps++, this.steps++) {
      const { needs, round: now } = machine;
      if (needs === 'nothing')
        return { winner: machine.winner, calledOff: false, round: Math.min(now, lastRound ?? now) };
      if (now !== round) {
        round = now;
        steps = 0;
        const isLate = lastRound === undefined ? this.#isGoingNowhere(round) : round > lastRound;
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

  #pick(ask: number, random: Random): number {
    const { machine } = this;
    const options = machine.options(ask);
    if (options.length > 1) this.decisions++;
    return at(options, at(this.#players, machine.asker(ask))(ask, random));
  }

  /** Most fights end long before they could be called off, so rounds are noted and only then read. */
  #isGoingNowhere(round: number): boolean {
    const { machine } = this;
    const [noted, sides] = [this.#noted, this.#sides];
    noted[this.#unread++] = round;
    for (let place = 0; place < sides.length; place++)
      noted[this.#unread++] = machine.isStanding(place) ? machine.hpOf(place) : 0;
    if (!isGoingNowhere({ round, lastLow: this.#headway.lastLow })) return false;
    for (let first = 0; first < this.#unread; first += 1 + sides.length) {
      const fighters = sides.map((side, place) => ({
        side,
        hp: at(noted, first + 1 + place),
        fled: false,
      }));
      this.#headway = headwayAt(this.#headway, { round: at(noted, first), fighters });
    }
    this.#unread = 0;
    return isGoingNowhere(this.#headway);
  }
}
