/**
 * A duel between fixed strategies is a game of chance alone, and this is its map. A stop is a
 * position where chance decides. A leg leads from one of its outcomes, through whatever picks and
 * rules follow, to the next stop or to the end. Each leg is charted by the real ruleset and the
 * real bots the first time that a fight takes it, so the map holds no rules of its own.
 *
 * All that a walk reads lies in `cells`, where a thing is known by the index of its first cell:
 *
 *   a stop     DETAIL         its index in `details`
 *              TICKETS        where its tickets are
 *              TICKET_COUNT   0 if the map ends here
 *              then a leg for each answer
 *   a leg      TO             the stop that it leads to; UNCHARTED until it is first taken
 *              ROUNDS         how many rounds begin on the way
 *              PASSAGE        what happens on the way, as an index in `times`
 *   a ticket   how far its leg lies from the stop. Stops that roll alike share their tickets.
 */
import { at } from '../core/lists.ts';
import { scramble } from '../core/random.ts';
import type { Answer, Bot, Game } from '../core/ruleset.ts';
import { type Fork, forkAt, onlyAnswer } from './fork.ts';
import { Scribe } from './scribe.ts';
import { botsOf, type Series } from './series.ts';
import { addEnding, addHappenings, type Happenings, noHappenings, type Tally } from './tally.ts';

const DETAIL = 0;
const TICKETS = 1;
const TICKET_COUNT = 2;
const STOP_CELLS = 3;

const TO = 0;
const ROUNDS = 1;
const PASSAGE = 2;
const LEG_CELLS = 3;

/** The leg from the start of a fight comes first, so no stop is ever at 0. */
const OPENING = 0;
const UNCHARTED = 0;

/** A leg ends once this many rounds have begun, or fighters who only wait would make it endless. */
const LONGEST_LEG = 2;

const NO_FORK: Fork<never> = { answers: [], tickets: new Uint16Array() };
/** Roughly, what a stop's state and key take. */
const DETAIL_BYTES = 800;

/** The first state that was seen at a stop. It stands for all, whatever their round. */
export interface Place<G extends Game> {
  readonly state: G['state'];
  readonly marks: readonly number[];
}

interface Detail<G extends Game> extends Place<G> {
  readonly answers: Fork<G>['answers'];
  /** Where the fight is over: how many fights have ended with this winner, by their length. */
  readonly finishes: number[] | null;
}

/** `| 0` spares a check for overflow. */
const read = (cells: Int32Array, thing: number, cell: number): number =>
  cells[(thing + cell) | 0] ?? 0;

/** 32 random bits as a whole number below `count`, which is at most 2 ** 16, with no division. */
const scaled = (bits: number, count: number): number =>
  (Math.imul(bits >>> 16, count) + (Math.imul(bits & 0xffff, count) >>> 16)) >>> 16;

export class DuelMap<G extends Game> {
  readonly #series: Series<G>;
  readonly #botOf: (fighter: string) => Bot<G>;
  readonly #scribe: Scribe;
  #cells = new Int32Array(1024);
  #used = LEG_CELLS;
  readonly #details: Detail<G>[] = [];
  /** Legs on which the same things happen share a passage, so that there are few to add up. */
  readonly #passages: Happenings[] = [];
  readonly #times: number[] = [];
  readonly #finishes = new Map<string | null, number[]>();
  readonly #stopByKey = new Map<string, number>();
  readonly #passageByKey = new Map<string, number>();
  readonly #ticketsByFork = new WeakMap<Fork['tickets'], number>();

  constructor(series: Series<G>) {
    const { start, names, lastRound } = series;
    this.#series = series;
    this.#botOf = botsOf(series);
    this.#scribe = new Scribe(names);
    const happenings = noHappenings(names.length);
    this.#scribe.begin(happenings, start, lastRound);
    this.#layLeg(OPENING, start.state, start.state.round, happenings);
  }

  /** Roughly, the memory that it takes. */
  get bytes(): number {
    return this.#used * Int32Array.BYTES_PER_ELEMENT + this.#details.length * DETAIL_BYTES;
  }

  /**
   * Walks one fight, whose dice are a counter that moves by `stride` and is scrambled (SplitMix).
   * Returns null if it ended on the map, and else the place and round at which it must go on.
   */
  walk(start: number, stride: number): { place: Place<G>; round: number } | null {
    const times = this.#times;
    // Any later, and a leg might run past the moment at which the fight is called off.
    const lastSafeRound = this.#series.lastRound - LONGEST_LEG;
    let counter = start;
    let from = 0;
    let leg = OPENING;
    let round = 0;
    for (;;) {
      // Charting may replace the cells. Kept out of the inner loop, it lets V8 check them only once.
      const cells = this.#cells;
      for (let stop = read(cells, leg, TO); stop !== UNCHARTED; stop = read(cells, leg, TO)) {
        const passage = read(cells, leg, PASSAGE);
        times[passage] = (times[passage] ?? 0) + 1;
        round += read(cells, leg, ROUNDS);
        const tickets = read(cells, stop, TICKET_COUNT);
        if (tickets === 0 || round > lastSafeRound) return this.#leave(stop, round);
        counter = (counter + stride) | 0;
        from = stop;
        leg = stop + read(cells, read(cells, stop, TICKETS), scaled(scramble(counter), tickets));
      }
      this.#chart(from, leg);
    }
  }

  /** Adds all that has happened on the map to a tally, and counts from 0 again. */
  handOver(tally: Tally): void {
    this.#passages.forEach((happenings, passage) => {
      addHappenings(tally, happenings, at(this.#times, passage));
    });
    this.#times.fill(0);
    for (const [winner, finishes] of this.#finishes) {
      finishes.splice(0).forEach((fights, round) => {
        if (fights > 0) addEnding(tally, { winner, calledOff: false, round }, fights);
      });
    }
  }

  #leave(stop: number, round: number): { place: Place<G>; round: number } | null {
    const place = this.#detail(stop);
    const { finishes } = place;
    if (finishes === null) return { place, round };
    while (finishes.length <= round) finishes.push(0);
    finishes[round] = (finishes[round] ?? 0) + 1;
    return null;
  }

  #detail(stop: number): Detail<G> {
    const detail = this.#details[read(this.#cells, stop, DETAIL)];
    if (detail === undefined) throw new RangeError(`There is no stop at ${stop}.`);
    return detail;
  }

  /** Plays from a stop, with the answer that a leg stands for, until chance decides again. */
  #chart(stop: number, leg: number): void {
    const { ruleset, names } = this.#series;
    const from = this.#detail(stop);
    const happenings = noHappenings(names.length);
    let { state } = from;
    this.#scribe.resume(happenings, from.marks, state.round, Infinity);
    let node = ruleset.node(state);
    let answer: Answer<G['pick']> | null = at(from.answers, (leg - stop - STOP_CELLS) / LEG_CELLS);
    while (answer !== null) {
      const change = ruleset.apply(state, answer);
      this.#scribe.step(node, change);
      state = change.state;
      node = ruleset.node(state);
      if (node.kind === 'roll' || state.round - from.state.round >= LONGEST_LEG) break;
      answer = onlyAnswer(forkAt(ruleset, state, node, this.#botOf) ?? NO_FORK);
    }
    this.#layLeg(leg, state, state.round - from.state.round, happenings);
  }

  #layLeg(leg: number, to: G['state'], rounds: number, happenings: Happenings): void {
    const stop = this.#stopAt(to);
    this.#cells[leg + TO] = stop;
    this.#cells[leg + ROUNDS] = rounds;
    this.#cells[leg + PASSAGE] = this.#passageOf(happenings);
  }

  #passageOf(happenings: Happenings): number {
    const { rolls, decisions, fighters } = happenings;
    const key = `${rolls} ${decisions} ${fighters.map((each) => Object.values(each).join())}`;
    const known = this.#passageByKey.get(key);
    if (known !== undefined) return known;
    this.#passageByKey.set(key, this.#passages.length);
    this.#times.push(0);
    return this.#passages.push(happenings) - 1;
  }

  /** The scribe's marks are part of a position, so that what a leg counts is always the same. */
  #stopAt(state: G['state']): number {
    const { ruleset } = this.#series;
    const { marks } = this.#scribe;
    const key = `${marks} ${ruleset.key(state)}`;
    const known = this.#stopByKey.get(key);
    if (known !== undefined) return known;
    const node = ruleset.node(state);
    const { tickets, answers } = forkAt(ruleset, state, node, this.#botOf) ?? NO_FORK;
    const finishes = node.kind === 'end' ? this.#finishesOf(node.winner) : null;
    const ticketsAt = this.#layTickets(tickets);
    const stop = this.#claim(STOP_CELLS + LEG_CELLS * answers.length);
    this.#cells[stop + DETAIL] = this.#details.push({ state, marks, answers, finishes }) - 1;
    this.#cells[stop + TICKETS] = ticketsAt;
    this.#cells[stop + TICKET_COUNT] = tickets.length;
    this.#stopByKey.set(key, stop);
    return stop;
  }

  #layTickets(tickets: Fork['tickets']): number {
    const known = this.#ticketsByFork.get(tickets);
    if (known !== undefined) return known;
    const first = this.#claim(tickets.length);
    tickets.forEach((answer, index) => {
      this.#cells[first + index] = STOP_CELLS + LEG_CELLS * answer;
    });
    this.#ticketsByFork.set(tickets, first);
    return first;
  }

  #finishesOf(winner: string | null): number[] {
    const finishes = this.#finishes.get(winner) ?? [];
    this.#finishes.set(winner, finishes);
    return finishes;
  }

  /** The first of so many unused cells. */
  #claim(count: number): number {
    const first = this.#used;
    this.#used += count;
    if (this.#used > this.#cells.length) {
      const grown = new Int32Array(2 * this.#used);
      grown.set(this.#cells);
      this.#cells = grown;
    }
    return first;
  }
}
