/**
 * A duel between fixed strategies is a game of chance alone, and this is its map. A node is a
 * position where chance decides. An edge leads from one of its outcomes, through whatever picks and
 * rules follow, to the next node or to the end. Each edge is explored by the real ruleset and the
 * real bots the first time that a fight takes it, so the map holds no rules of its own.
 *
 * All that a walk reads lies in `cells`, where a thing is known by the index of its first cell:
 *
 *   a node     DETAIL         its index in `details`
 *              DRAWS          where its tickets or limits are
 *              TICKET_COUNT   0 if the map ends here; WEIGHTED if it has limits
 *              then an edge for each way to answer it
 *   an edge    TO             the node that it leads to; UNEXPLORED until it is first taken
 *              ROUNDS         how many rounds begin on the way
 *              COUNTS        what happens on the way, as an index in `times`
 *   a ticket   how far its edge lies from the node. Nodes that roll alike share their tickets.
 */
import { MOST_STEPS_IN_A_ROUND, STALLED_ROUNDS } from '../core/limits.ts';
import { at } from '../core/lists.ts';
import { type Machine, NOBODY } from '../core/machine.ts';
import { machineAt } from '../core/plain-machine.ts';
import { scramble } from '../core/random.ts';
import type { Game } from '../core/ruleset.ts';
import { EventCounter } from './event-counter.ts';
import { type Fork, Forks } from './fork.ts';
import type { Series } from './series.ts';
import { addEnding, addHappenings, type Happenings, noHappenings, type Tally } from './tally.ts';

const DETAIL = 0;
const DRAWS = 1;
const TICKET_COUNT = 2;
const NODE_CELLS = 3;
const WEIGHTED = -1;

const TO = 0;
const ROUNDS = 1;
const COUNTS = 2;
const EDGE_CELLS = 3;

/** The edge from the start of a fight comes first, so no node is ever at 0. */
const OPENING = 0;
const UNEXPLORED = 0;

/** An edge ends once this many rounds have begun, or fighters who only wait would make it endless. */
const LONGEST_EDGE = 2;

const NO_FORK: Fork = { ways: [], draws: new Uint16Array() };
/** Roughly, what a node's state and key take. */
const DETAIL_BYTES = 800;

/** The first state that was seen at a node. It stands for all, whatever their round. */
export interface Place<G extends Game> {
  readonly state: G['state'];
  readonly marks: readonly number[];
}

interface Detail<G extends Game> extends Place<G> {
  readonly ways: Fork['ways'];
  /** Where the fight is over: how many fights have ended with this winner, by their length. */
  readonly finishes: number[] | null;
}

/** `| 0` spares a check for overflow. */
const read = (cells: Int32Array, thing: number, cell: number): number =>
  cells[(thing + cell) | 0] ?? 0;

/** 32 random bits as a whole number below `count`, which is at most 2 ** 16, with no division. */
const scaled = (bits: number, count: number): number =>
  (Math.imul(bits >>> 16, count) + (Math.imul(bits & 0xffff, count) >>> 16)) >>> 16;

/** How far from its node lies the edge of the first limit that 32 random bits do not pass. */
function weighted(cells: Int32Array, limits: number, bits: number): number {
  let way = 0;
  while ((bits | 0) > read(cells, limits, way)) way++;
  return NODE_CELLS + EDGE_CELLS * way;
}

export class DuelMap<G extends Game> {
  readonly #series: Series<G>;
  readonly #machine: Machine<G>;
  readonly #forks: Forks<G>;
  readonly #counter: EventCounter;
  #cells = new Int32Array(1024);
  #used = EDGE_CELLS;
  readonly #details: Detail<G>[] = [];
  /** Edges on which the same things happen share their counts, so that there are few to add up. */
  readonly #counts: Happenings[] = [];
  readonly #times: number[] = [];
  readonly #finishes = new Map<string | null, number[]>();
  readonly #nodeByKey = new Map<string, number>();
  readonly #countsByKey = new Map<string, number>();
  readonly #drawsByFork = new WeakMap<Fork['draws'], number>();

  constructor(series: Series<G>) {
    const { start, names } = series;
    this.#series = series;
    this.#machine = machineAt(series.ruleset, start.state);
    this.#forks = new Forks(series, this.#machine);
    this.#counter = new EventCounter(this.#machine, names.length);
    const happenings = noHappenings(names.length);
    this.#counter.begin(happenings, start);
    this.#layEdge(OPENING, start.state.round, happenings);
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
    // Any later, and an edge might run past the moment at which the fight is called off.
    const lastSafeRound = (this.#series.lastRound ?? STALLED_ROUNDS) - LONGEST_EDGE;
    let dice = start;
    let from = 0;
    let edge = OPENING;
    let round = 0;
    // A round may never end, and only the rules themselves can call that off.
    let left = MOST_STEPS_IN_A_ROUND;
    for (;;) {
      // Exploring may replace the cells. Kept out of the inner loop, it lets V8 check them only once.
      const cells = this.#cells;
      for (let node = read(cells, edge, TO); node !== UNEXPLORED; node = read(cells, edge, TO)) {
        const counts = read(cells, edge, COUNTS);
        times[counts] = (times[counts] ?? 0) + 1;
        round += read(cells, edge, ROUNDS);
        const tickets = read(cells, node, TICKET_COUNT);
        if (tickets === 0 || round > lastSafeRound || --left === 0) return this.#leave(node, round);
        dice = (dice + stride) | 0;
        from = node;
        const draws = read(cells, node, DRAWS);
        const bits = scramble(dice);
        edge =
          node +
          (tickets > 0 ? read(cells, draws, scaled(bits, tickets)) : weighted(cells, draws, bits));
      }
      this.#explore(from, edge);
    }
  }

  /** Adds all that has happened on the map to a tally, and counts from 0 again. */
  handOver(tally: Tally): void {
    this.#counts.forEach((happenings, counts) => {
      addHappenings(tally, happenings, at(this.#times, counts));
    });
    this.#times.fill(0);
    for (const [winner, finishes] of this.#finishes) {
      finishes.splice(0).forEach((fights, round) => {
        if (fights > 0) addEnding(tally, { winner, calledOff: false, round }, fights);
      });
    }
  }

  #leave(node: number, round: number): { place: Place<G>; round: number } | null {
    const place = this.#detail(node);
    const { finishes } = place;
    if (finishes === null) return { place, round };
    while (finishes.length <= round) finishes.push(0);
    finishes[round] = (finishes[round] ?? 0) + 1;
    return null;
  }

  #detail(node: number): Detail<G> {
    const detail = this.#details[read(this.#cells, node, DETAIL)];
    if (detail === undefined) throw new RangeError(`There is no node at ${node}.`);
    return detail;
  }

  /** Plays from a node, with the answers that an edge stands for, until chance decides again. */
  #explore(node: number, edge: number): void {
    const machine = this.#machine;
    const from = this.#detail(node);
    const happenings = noHappenings(this.#series.names.length);
    machine.load(from.state);
    this.#counter.resume(happenings, from.marks);
    let way = from.ways[(edge - node - NODE_CELLS) / EDGE_CELLS];
    for (let steps = 0; way && steps < MOST_STEPS_IN_A_ROUND; steps++) {
      if ('faces' in way) {
        if (machine.roller !== NOBODY) happenings.rolls++;
        machine.roll(way.faces);
      } else {
        happenings.decisions += way.picks.filter(
          (_, ask) => machine.options(ask).length > 1,
        ).length;
        machine.pick(way.picks);
      }
      const isLong = machine.round - from.state.round >= LONGEST_EDGE;
      const ways = machine.needs === 'roll' || isLong ? undefined : this.#forks.here()?.ways;
      way = ways?.length === 1 ? ways[0] : undefined;
    }
    this.#layEdge(edge, machine.round - from.state.round, happenings);
  }

  /** The edge leads to where the machine stands. */
  #layEdge(edge: number, rounds: number, happenings: Happenings): void {
    const node = this.#nodeHere();
    this.#cells[edge + TO] = node;
    this.#cells[edge + ROUNDS] = rounds;
    this.#cells[edge + COUNTS] = this.#countsOf(happenings);
  }

  #countsOf(happenings: Happenings): number {
    const { rolls, decisions, fighters } = happenings;
    const key = `${rolls} ${decisions} ${fighters.map((each) => Object.values(each).join())}`;
    const known = this.#countsByKey.get(key);
    if (known !== undefined) return known;
    this.#countsByKey.set(key, this.#counts.length);
    this.#times.push(0);
    return this.#counts.push(happenings) - 1;
  }

  /** The counter's marks are part of a position, so that what an edge counts is always the same. */
  #nodeHere(): number {
    const machine = this.#machine;
    const { marks } = this.#counter;
    const key = `${marks} ${machine.identify(true)}`;
    const known = this.#nodeByKey.get(key);
    if (known !== undefined) return known;
    const state = machine.save();
    const { draws, ways } = this.#forks.here() ?? NO_FORK;
    const finishes = machine.needs === 'nothing' ? this.#finishesOf(machine.winner) : null;
    const drawsAt = this.#layDraws(draws);
    const node = this.#claim(NODE_CELLS + EDGE_CELLS * ways.length);
    this.#cells[node + DETAIL] = this.#details.push({ state, marks, ways, finishes }) - 1;
    this.#cells[node + DRAWS] = drawsAt;
    this.#cells[node + TICKET_COUNT] = draws instanceof Uint16Array ? draws.length : WEIGHTED;
    this.#nodeByKey.set(key, node);
    return node;
  }

  #layDraws(draws: Fork['draws']): number {
    const known = this.#drawsByFork.get(draws);
    if (known !== undefined) return known;
    const first = this.#claim(draws.length);
    const isTickets = draws instanceof Uint16Array;
    for (const [index, draw] of draws.entries()) {
      this.#cells[first + index] = isTickets ? NODE_CELLS + EDGE_CELLS * draw : draw;
    }
    this.#drawsByFork.set(draws, first);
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
