import { at } from '../../core/lists.ts';
import type { Machine, Watcher } from '../../core/machine.ts';
import type { Game } from '../../core/ruleset.ts';
import { duelists, type Seat } from '../duel.ts';
import { END, FIRST_PICKS, Graph, HP_CHANGE, SECOND_PICKS } from './graph.ts';
import { type HpChange, type HpPair, HpRanges, HpWalk, type Thresholds } from './hp.ts';

/** In place of a node that the graph does not have. */
export const NO_NODE = -1;

/** Answers the request at which a machine stands. */
export type Step<G extends Game> = (machine: Machine<G>) => void;

/** The rules have asked something new about HP, so exploring must begin again. */
export class NewQuestion {
  /** All that they are now known to ask; null if HP cannot be left out of the states. */
  readonly thresholds: Thresholds | null;

  constructor(thresholds: Thresholds | null) {
    this.thresholds = thresholds;
  }
}

/** The HP values from `lowest` to `highest` at which a step leads to one node. */
interface Case {
  readonly lowest: HpPair;
  readonly highest: HpPair;
  readonly node: number;
}

/** The steps that change HP alike, found by following their changes one by one. */
interface Alike {
  readonly next: Map<number, Alike>;
  /** By the rounds begun: their place in `hpChanges`, and their node for each target. */
  readonly ends: { readonly detail: number; readonly nodes: Map<number, number> }[];
}

/**
 * Gives states, and the steps between them, their nodes. Where HP is factored out, states that differ
 * only in HP within a range share a node, and the rules are asked at the top of that range.
 */
export class StateNodes<G extends Game> {
  readonly graph = new Graph();
  readonly ranges: HpRanges;
  readonly isFactored: boolean;
  /** The states whose nodes are reserved, and not yet defined. */
  readonly pending: { node: number; state: G['state'] }[] = [];
  /** Once the graph is whole, nothing is added to it: what is new has `NO_NODE`. */
  sealed = false;
  readonly machine: Machine<G>;
  readonly #side: string;
  readonly #places: HpPair;
  readonly #walk: HpWalk;
  /** For each range, by the machine's number for a state. */
  readonly #byState: number[][];
  /** Nodes that are no state, by what they are made of. */
  readonly #byParts = new Map<number | string, number>();
  readonly #alike: Alike = { next: new Map(), ends: [] };
  /** What the latest step did. */
  readonly #changes: HpChange[] = [];
  #rounds = 0;

  /** With no `thresholds`, HP is part of every state: the plain route. */
  constructor(machine: Machine<G>, from: G['state'], thresholds: Thresholds | null) {
    const [first, second] = duelists(from.fighters);
    this.machine = machine;
    this.isFactored = thresholds !== null;
    this.#side = first.side;
    this.#places = [from.fighters.indexOf(first), from.fighters.indexOf(second)];
    this.ranges = new HpRanges([first.maxHp, second.maxHp], thresholds ?? [[], []]);
    this.#walk = new HpWalk(this.ranges.most);
    this.#byState = Array.from({ length: this.ranges.count }, () => []);
    machine.watcher = this.#watcher(thresholds);
  }

  #watcher(thresholds: Thresholds | null): Watcher {
    const beginsRound = (): void => {
      this.#rounds++;
    };
    if (thresholds === null) return { beginsRound };
    return {
      beginsRound,
      changesHp: (fighter, amount) => {
        // A third fighter who is healed makes this no duel of two HP values.
        if (!this.#places.includes(fighter) && !this.sealed) throw new NewQuestion(null);
        this.#changes.push({ seat: this.seatOf(fighter), amount, rounds: this.#rounds });
      },
      asksHp: (fighter, limit) => {
        if (this.sealed || !this.#places.includes(fighter)) return;
        if (limit === null) throw new NewQuestion(null);
        const seat = this.seatOf(fighter);
        if (limit <= 0 || limit >= this.ranges.most[seat] || thresholds[seat].includes(limit))
          return;
        const more = [...thresholds[seat], limit].sort((lower, higher) => lower - higher);
        throw new NewQuestion(seat === 0 ? [more, thresholds[1]] : [thresholds[0], more]);
      },
    };
  }

  payoffOf(winner: string | null): number {
    return winner === null ? 0 : winner === this.#side ? 1 : -1;
  }

  /** Of the fighter at a place in the list. */
  seatOf(fighter: number): Seat {
    const [first, second] = this.#places;
    if (fighter === first || fighter === second) return fighter === first ? 0 : 1;
    return this.machine.save().fighters[fighter]?.side === this.#side ? 0 : 1;
  }

  /** As the machine stands. */
  get hp(): HpPair {
    return [this.machine.hpOf(this.#places[0]), this.machine.hpOf(this.#places[1])];
  }

  set hp([first, second]: HpPair) {
    this.machine.setHp(this.#places[0], first);
    this.machine.setHp(this.#places[1], second);
  }

  get range(): number {
    return this.ranges.count === 1 ? 0 : this.ranges.rangeOf(...this.hp);
  }

  /** The state at which the rules are asked about the one where the machine stands. */
  standIn(): G['state'] {
    if (this.isFactored) this.hp = this.ranges.highest(this.range);
    return this.machine.save();
  }

  /** The node of the state where the machine stands. */
  nodeHere(): number {
    const { machine } = this;
    if (machine.needs === 'nothing') return this.#endOf(machine.winner);
    if (
      this.isFactored &&
      !(machine.isStanding(this.#places[0]) && machine.isStanding(this.#places[1]))
    ) {
      throw new Error('The hints are false: the fight outlasts a duelist.');
    }
    const { range } = this;
    const nodes = at(this.#byState, range);
    const number = machine.identify(!this.isFactored);
    const known = nodes[number] ?? NO_NODE;
    if (known !== NO_NODE || this.sealed) return known;
    const node = this.graph.reserve(range);
    while (nodes.length < number) nodes.push(NO_NODE);
    nodes[number] = node;
    this.pending.push({ node, state: this.standIn() });
    return node;
  }

  /** Where a step leads from a state that is its own stand-in. */
  follow(state: G['state'], step: Step<G>): number {
    this.machine.load(state);
    const { hp } = this;
    this.#take(step);
    if (this.#changes.length === 0) return this.#afterRounds();
    if (this.ranges.count === 1) return this.#afterChanges(hp);
    const range = this.ranges.rangeOf(...hp);
    const cases = this.#casesOf(state, step, hp, this.ranges.lowest(range));
    if (cases.length === 1) return at(cases, 0).node;
    const key = cases.map(({ lowest, highest, node }) => `${lowest} ${highest} ${node}`).join();
    const caseAt = (first: number, second: number): number =>
      cases.findIndex(
        ({ lowest, highest }) =>
          first >= lowest[0] && first <= highest[0] && second >= lowest[1] && second <= highest[1],
      );
    const targets = cases.map(({ node }) => node);
    return this.#shared(key, () => this.graph.addScripted(range, targets, caseAt));
  }

  /** A seat's choice among nodes that are all different. */
  choiceAmong(seat: Seat, range: number, targets: readonly number[]): number {
    if (targets.length === 1) return at(targets, 0);
    const { graph } = this;
    return this.#shared(`${seat}?${range} ${targets}`, () =>
      graph.define(graph.reserve(range), seat === 0 ? FIRST_PICKS : SECOND_PICKS, 0, targets),
    );
  }

  #take(step: Step<G>): void {
    if (this.#changes.length > 0) this.#changes.length = 0;
    this.#rounds = 0;
    step(this.machine);
  }

  /** A step that crosses a threshold may go on otherwise. So it is tried at lower HP as well. */
  #casesOf(state: G['state'], step: Step<G>, highest: HpPair, least: HpPair): Case[] {
    const alike = (seat: Seat): number =>
      this.ranges.lowestAlike(seat, highest[seat], least[seat], this.#changes);
    const lowest: HpPair = [alike(0), alike(1)];
    const within = (from: HpPair, to: HpPair): Case[] => {
      if (from[0] > to[0] || from[1] > to[1]) return [];
      this.machine.load(state);
      this.hp = to;
      this.#take(step);
      return this.#casesOf(state, step, to, from);
    };
    return [
      { lowest, highest, node: this.#afterChanges(highest) },
      ...within([least[0], lowest[1]], [lowest[0] - 1, highest[1]]),
      ...within(least, [highest[0], lowest[1] - 1]),
    ];
  }

  #afterRounds(): number {
    const rounds = this.#rounds;
    const target = this.nodeHere();
    if (rounds === 0 || target === NO_NODE) return target;
    const key = rounds === 1 ? target : `${rounds} rounds to ${target}`;
    return this.#shared(key, () => this.graph.addRounds(rounds, target));
  }

  #afterChanges(before: HpPair): number {
    const { graph } = this;
    const walk = this.#walk;
    const { detail, nodes } = this.#likeLatest();
    walk.follow(at(graph.hpChanges, detail), before[0], before[1]);
    const [first, second] = this.hp;
    if (first !== Math.max(0, walk.first) || second !== Math.max(0, walk.second)) {
      throw new Error('The hints are false: the events misstate a change of HP.');
    }
    const target = this.nodeHere();
    const known = nodes.get(target);
    if (known !== undefined || this.sealed) return known ?? NO_NODE;
    const node = graph.define(graph.reserve(0), HP_CHANGE, detail, [target]);
    nodes.set(target, node);
    return node;
  }

  #likeLatest(): Alike['ends'][number] {
    let alike = this.#alike;
    for (const { seat, amount, rounds } of this.#changes) {
      const key = (amount * 2 + seat) * MOST_ROUNDS + rounds;
      const next = alike.next.get(key) ?? { next: new Map(), ends: [] };
      alike.next.set(key, next);
      alike = next;
    }
    const rounds = this.#rounds;
    alike.ends[rounds] ??= {
      detail: this.graph.hpChanges.push({ changes: [...this.#changes], rounds }) - 1,
      nodes: new Map(),
    };
    return alike.ends[rounds];
  }

  #endOf(winner: string | null): number {
    const payoff = this.payoffOf(winner);
    return this.#shared(-2 - payoff, () =>
      this.graph.define(this.graph.reserve(0), END, payoff, []),
    );
  }

  #shared(key: number | string, make: () => number): number {
    const known = this.#byParts.get(key);
    if (known !== undefined || this.sealed) return known ?? NO_NODE;
    const node = make();
    this.#byParts.set(key, node);
    return node;
  }
}

/** More than one step can begin. */
const MOST_ROUNDS = 1024;
