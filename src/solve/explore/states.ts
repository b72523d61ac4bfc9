import { indexOfFighter, isStanding } from '../../core/fighters.ts';
import type { Answers, DuelHints } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import type { Fighter, Game, Ruleset } from '../../core/ruleset.ts';
import { duelists, type Seat } from '../duel.ts';
import { END, FIRST_PICKS, Graph, HP_CHANGE, SECOND_PICKS } from './graph.ts';
import {
  type HpChange,
  type HpChanges,
  type HpPair,
  HpRanges,
  HpWalk,
  readChanges,
  withHp,
} from './hp.ts';

/** In place of a node that the graph does not have. */
export const NO_NODE = -1;

/** What the rules did with some answers. */
interface Trial<G extends Game> extends HpChanges {
  readonly state: G['state'];
}

/** The HP values from `lowest` to `highest` at which some answers lead to one node. */
interface Case {
  readonly lowest: HpPair;
  readonly highest: HpPair;
  readonly node: number;
}

/**
 * Gives states, and the steps between them, their nodes. With hints, states that differ only in HP
 * within a range share a node, and the rules are asked at the top of that range.
 */
export class StateNodes<G extends Game> {
  readonly graph = new Graph();
  readonly ranges: HpRanges;
  /** The states whose nodes are reserved, and not yet defined. */
  readonly pending: { readonly node: number; readonly state: G['state'] }[] = [];
  /** Once the graph is whole, nothing is added to it: what is new has `NO_NODE`. */
  sealed = false;
  private readonly ruleset: Ruleset<G>;
  private readonly hints: DuelHints<G> | undefined;
  private readonly side: string;
  private readonly names: readonly [string, string];
  private readonly places: HpPair;
  private readonly walk: HpWalk;
  /** One map for the hinted keys of each range, and a last one for the ruleset's own. */
  private readonly byKey: Map<number | string, number>[];
  /** Nodes that are no state, by what they are made of. */
  private readonly byParts = new Map<number | string, number>();
  private readonly changesByKey = new Map<string, number>();

  constructor(ruleset: Ruleset<G>, from: G['state'], hints: DuelHints<G> | undefined) {
    const [first, second] = duelists(from.fighters);
    const thresholds = (fighter: Fighter): readonly number[] => hints?.thresholds?.(fighter) ?? [];
    this.ruleset = ruleset;
    this.hints = hints;
    this.side = first.side;
    this.names = [first.name, second.name];
    this.places = [
      indexOfFighter(from.fighters, first.name),
      indexOfFighter(from.fighters, second.name),
    ];
    this.ranges = new HpRanges(
      [first.maxHp, second.maxHp],
      [thresholds(first), thresholds(second)],
    );
    this.walk = new HpWalk(this.ranges.most);
    this.byKey = Array.from({ length: this.ranges.count + 1 }, () => new Map());
  }

  payoffOf(winner: string | null): number {
    return winner === null ? 0 : winner === this.side ? 1 : -1;
  }

  seatOf({ fighters }: G['state'], name: string): Seat {
    return at(fighters, indexOfFighter(fighters, name)).side === this.side ? 0 : 1;
  }

  hpOf({ fighters }: G['state']): HpPair {
    return [at(fighters, this.places[0]).hp, at(fighters, this.places[1]).hp];
  }

  withHp(state: G['state'], hp: HpPair): G['state'] {
    return withHp(state, this.places, hp);
  }

  /** The state at which the rules are asked about this one. */
  standIn(state: G['state']): G['state'] {
    if (!this.hints) return state;
    const [first, second] = this.hpOf(state);
    const highest = this.ranges.highest(this.ranges.rangeOf(first, second));
    return first === highest[0] && second === highest[1] ? state : this.withHp(state, highest);
  }

  nodeOf(state: G['state']): number {
    let range = 0;
    if (this.hints) {
      const first = at(state.fighters, this.places[0]);
      const second = at(state.fighters, this.places[1]);
      if (!isStanding(first) || !isStanding(second)) return this.endOf(state);
      range = this.ranges.rangeOf(first.hp, second.hp);
    }
    const hinted = this.hints?.key?.(state);
    const nodes = at(this.byKey, hinted === undefined ? this.ranges.count : range);
    const key = hinted ?? this.ruleset.key(this.standIn(state));
    const known = nodes.get(key);
    if (known !== undefined || this.sealed) return known ?? NO_NODE;
    const node = this.graph.reserve(range);
    nodes.set(key, node);
    this.pending.push({ node, state: this.standIn(state) });
    return node;
  }

  /** Where some answers lead from a state that is its own stand-in. */
  follow(state: G['state'], answers: Answers<G>): number {
    const trial = this.try(state, answers);
    if (trial.changes.length === 0) return this.afterRounds(trial);
    if (this.ranges.count === 1) return this.afterChanges(state, trial);
    const range = this.ranges.rangeOf(...this.hpOf(state));
    const cases = this.casesOf(state, answers, trial, this.ranges.lowest(range));
    if (cases.length === 1) return at(cases, 0).node;
    const key = cases.map(({ lowest, highest, node }) => `${lowest} ${highest} ${node}`).join();
    const caseAt = (first: number, second: number): number =>
      cases.findIndex(
        ({ lowest, highest }) =>
          first >= lowest[0] && first <= highest[0] && second >= lowest[1] && second <= highest[1],
      );
    const targets = cases.map(({ node }) => node);
    return this.shared(key, () => this.graph.addScripted(range, targets, caseAt));
  }

  /** A seat's choice among nodes that are all different. */
  choiceAmong(seat: Seat, range: number, targets: readonly number[]): number {
    if (targets.length === 1) return at(targets, 0);
    const { graph } = this;
    return this.shared(`${seat}?${range} ${targets}`, () =>
      graph.define(graph.reserve(range), seat === 0 ? FIRST_PICKS : SECOND_PICKS, 0, targets),
    );
  }

  private try(from: G['state'], answers: Answers<G>): Trial<G> {
    const changes: HpChange[] = [];
    let state = from;
    for (const answer of answers) {
      const change = this.ruleset.apply(state, answer);
      if (this.hints) readChanges(change.events, this.names, state.round - from.round, changes);
      state = change.state;
    }
    return { state, changes, rounds: state.round - from.round };
  }

  /** A step that crosses a threshold may go on otherwise. So it is tried at lower HP as well. */
  private casesOf(state: G['state'], answers: Answers<G>, trial: Trial<G>, least: HpPair): Case[] {
    const highest = this.hpOf(state);
    const alike = (seat: Seat): number =>
      this.ranges.lowestAlike(seat, highest[seat], least[seat], trial);
    const lowest: HpPair = [alike(0), alike(1)];
    const within = (from: HpPair, to: HpPair): Case[] => {
      if (from[0] > to[0] || from[1] > to[1]) return [];
      const lower = this.withHp(state, to);
      return this.casesOf(lower, answers, this.try(lower, answers), from);
    };
    return [
      { lowest, highest, node: this.afterChanges(state, trial) },
      ...within([least[0], lowest[1]], [lowest[0] - 1, highest[1]]),
      ...within(least, [highest[0], lowest[1] - 1]),
    ];
  }

  private afterRounds({ state, rounds }: Trial<G>): number {
    const target = this.nodeOf(state);
    if (rounds === 0 || target === NO_NODE) return target;
    const key = rounds === 1 ? target : `${rounds} rounds to ${target}`;
    return this.shared(key, () => this.graph.addRounds(rounds, target));
  }

  private afterChanges(from: G['state'], { state, changes, rounds }: Trial<G>): number {
    const { graph, walk } = this;
    let key = `${rounds}`;
    for (const change of changes) key += ` ${change.seat} ${change.amount} ${change.rounds}`;
    const detail = this.changesByKey.get(key) ?? graph.hpChanges.push({ changes, rounds }) - 1;
    this.changesByKey.set(key, detail);
    walk.follow(at(graph.hpChanges, detail), ...this.hpOf(from));
    const [first, second] = this.hpOf(state);
    if (first !== Math.max(0, walk.first) || second !== Math.max(0, walk.second)) {
      throw new Error(
        `The hints of ${this.ruleset.id} are false: its events misstate a change of HP.`,
      );
    }
    const target = this.nodeOf(state);
    return this.shared(`${detail}>${target}`, () =>
      graph.define(graph.reserve(0), HP_CHANGE, detail, [target]),
    );
  }

  private endOf(state: G['state']): number {
    const node = this.ruleset.node(state);
    if (node.kind !== 'end') {
      throw new Error(`The hints of ${this.ruleset.id} are false: the fight outlasts a duelist.`);
    }
    const payoff = this.payoffOf(node.winner);
    return this.shared(`end ${payoff}`, () =>
      this.graph.define(this.graph.reserve(0), END, payoff, []),
    );
  }

  private shared(key: number | string, make: () => number): number {
    const known = this.byParts.get(key);
    if (known !== undefined || this.sealed) return known ?? NO_NODE;
    const node = make();
    this.byParts.set(key, node);
    return node;
  }
}
