/**
 * A duel between fixed strategies is a game of chance alone, and this is its map. A stop is a
 * position where chance decides. A leg leads from one of its outcomes, through whatever picks and
 * rules follow, to the next stop or to the end. Each leg is charted by the real ruleset and the
 * real bots the first time that a fight takes it, so the map holds no rules of its own.
 */
import { at } from '../core/lists.ts';
import type { Answer, Bot, Game } from '../core/ruleset.ts';
import { type Fork, forkAt, onlyAnswer } from './fork.ts';
import { Scribe } from './scribe.ts';
import { botsOf, type Series } from './series.ts';
import { addHappenings, type Happenings, noHappenings } from './tally.ts';

export interface Stop<G extends Game> {
  /** Those of its fork. None if the map ends here: the fight is over, or must go on without it. */
  readonly tickets: Uint16Array;
  /** By the index of an answer; undefined until it is charted. */
  readonly legs: (Leg<G> | undefined)[];
  readonly answers: Fork<G>['answers'];
  /** Null unless the fight is over. */
  readonly finish: Finish | null;
  /** The first state that was seen here. It stands for all, whatever their round. */
  readonly state: G['state'];
  readonly marks: readonly number[];
}

export interface Leg<G extends Game> {
  readonly to: Stop<G>;
  /** How many rounds begin on the way. */
  readonly rounds: number;
  readonly passage: Passage;
}

/** What happens on a leg. Legs on which the same happens share one, so there are few to add up. */
export interface Passage {
  readonly happenings: Happenings;
  times: number;
}

export interface Finish {
  readonly winner: string | null;
  /** How many fights have ended so, by their length. */
  readonly fights: number[];
}

/** A leg ends once this many rounds have begun, or fighters who only wait would make it endless. */
export const LONGEST_LEG = 2;

const NO_FORK: Fork<never> = { answers: [], tickets: new Uint16Array() };
/** Rough sizes, in bytes. */
const STOP_SIZE = 800;
const LEG_SIZE = 50;

export class DuelMap<G extends Game> {
  readonly #series: Series<G>;
  readonly #botOf: (fighter: string) => Bot<G>;
  readonly #scribe: Scribe;
  readonly #stops = new Map<string, Stop<G>>();
  readonly #passages = new Map<string, Passage>();
  readonly finishes = new Map<string | null, Finish>();
  /** From the start of a fight to its first stop. */
  readonly opening: Leg<G>;
  /** Roughly, the memory that it takes. */
  bytes = 0;

  constructor(series: Series<G>) {
    const { start, names, lastRound } = series;
    this.#series = series;
    this.#botOf = botsOf(series);
    this.#scribe = new Scribe(names);
    const happenings = noHappenings(names.length);
    this.#scribe.begin(happenings, start, lastRound);
    this.opening = this.#leg(start.state, start.state.round, happenings);
  }

  /** Charts the leg that follows one answer at a stop. */
  chart(from: Stop<G>, index: number): Leg<G> {
    const { ruleset, names } = this.#series;
    const happenings = noHappenings(names.length);
    let { state } = from;
    this.#scribe.resume(happenings, from.marks, state.round, Infinity);
    let node = ruleset.node(state);
    let answer: Answer<G['pick']> | null = at(from.answers, index);
    while (answer !== null) {
      const change = ruleset.apply(state, answer);
      this.#scribe.step(node, change);
      state = change.state;
      node = ruleset.node(state);
      if (state.round - from.state.round >= LONGEST_LEG) break;
      answer = onlyAnswer(forkAt(ruleset, state, node, this.#botOf) ?? NO_FORK);
    }
    const leg = this.#leg(state, state.round - from.state.round, happenings);
    from.legs[index] = leg;
    return leg;
  }

  /** Adds all that has happened on the legs taken to `total`, and counts from 0 again. */
  handOver(total: Happenings): void {
    for (const passage of this.#passages.values()) {
      addHappenings(total, passage.happenings, passage.times);
      passage.times = 0;
    }
  }

  #leg(state: G['state'], rounds: number, happenings: Happenings): Leg<G> {
    const { rolls, decisions, fighters } = happenings;
    const key = `${rolls} ${decisions} ${fighters.map((each) => Object.values(each).join())}`;
    const passage = this.#passages.get(key) ?? { happenings, times: 0 };
    this.#passages.set(key, passage);
    this.bytes += LEG_SIZE;
    return { to: this.#stopAt(state), rounds, passage };
  }

  /** The scribe's marks are part of a position, so that what a leg counts is always the same. */
  #stopAt(state: G['state']): Stop<G> {
    const { ruleset } = this.#series;
    const { marks } = this.#scribe;
    const key = `${marks} ${ruleset.key(state)}`;
    const known = this.#stops.get(key);
    if (known !== undefined) return known;
    const node = ruleset.node(state);
    const { tickets, answers } = forkAt(ruleset, state, node, this.#botOf) ?? NO_FORK;
    const finish = node.kind === 'end' ? this.#finishFor(node.winner) : null;
    const legs = answers.map(() => undefined);
    const stop = { tickets, legs, answers, finish, state, marks };
    this.#stops.set(key, stop);
    this.bytes += STOP_SIZE + Float64Array.BYTES_PER_ELEMENT * legs.length;
    return stop;
  }

  #finishFor(winner: string | null): Finish {
    const finish = this.finishes.get(winner) ?? { winner, fights: [] };
    this.finishes.set(winner, finish);
    return finish;
  }
}
