import { ifTrueOf } from '../../core/hints.ts';
import { at } from '../../core/lists.ts';
import { type Machine, NOBODY } from '../../core/machine.ts';
import { machineAt } from '../../core/plain-machine.ts';
import { shortlist, tableOf } from '../../core/readings.ts';
import type { Roll } from '../../core/roll.ts';
import type { Game, Ruleset } from '../../core/ruleset.ts';
import { BUDGETS, checkBudget } from '../budgets.ts';
import { duelists, type Seat, UnsolvableError } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import { Dominance, type Rolled } from './dominance.ts';
import { FixedPlay } from './fixed-play.ts';
import { foldRolls } from './fold.ts';
import { BOTH_PICK, CHANCE, FIRST_PICKS, type Graph, SCRIPTED, SECOND_PICKS } from './graph.ts';
import type { Thresholds } from './hp.ts';
import { NewQuestion, NO_NODE, StateNodes } from './states.ts';

export interface Exploration<G extends Game> {
  readonly ruleset: Ruleset<G>;
  readonly from: G['state'];
  readonly bots: FixedBots;
  /** Whether to list the states that only a dropped pick leads to. */
  readonly thorough: boolean;
  /** The share of the usual budgets that it may take. */
  readonly effort?: number;
}

/** What the rules are known to ask of HP before any exploring; null if it must stay in the states. */
export function firstThresholds<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
): Thresholds | null {
  if (ifTrueOf(ruleset, ruleset.engine)) return [[], []];
  const hints = ifTrueOf(ruleset, ruleset.hints)?.forDuel(from);
  const [first, second] = duelists(from.fighters);
  return hints ? [hints.thresholds?.(first) ?? [], hints.thresholds?.(second) ?? []] : null;
}

/** Explores a duel with HP left out of its states, as far as the rules turn out to allow. */
export function explore<G extends Game>(duel: Exploration<G>): Explorer<G> {
  for (let thresholds = firstThresholds(duel.ruleset, duel.from); ; ) {
    try {
      return new Explorer(duel, thresholds);
    } catch (error) {
      if (!(error instanceof NewQuestion)) throw error;
      thresholds = error.thresholds;
    }
  }
}

/** Even a game with one roll a turn takes this many steps for each pair of HP values. */
const FEWEST_STEPS = 12;

interface Choice {
  readonly node: number;
  readonly options: readonly number[];
}

/** Learns a duel by running its rules: every state that play can reach, and what leads where. */
export class Explorer<G extends Game> {
  readonly states: StateNodes<G>;
  readonly graph: Graph;
  /** A node of its own makes the first state an entry, even if the fight has ended there. */
  readonly root: number;
  readonly fixed: FixedPlay<G>;
  steps = 0;
  readonly #machine: Machine<G>;
  readonly #budget: number;
  readonly #rolls = new Map<number, Rolled>();
  /** The rolls that a free seat reads. They are defined last, once any node can be compared. */
  readonly #unread: { node: number; dice: Roll; seat: Seat; targets: readonly number[] }[] = [];
  #dominance: Dominance | undefined;
  readonly #choices = new Map<string, Choice | undefined>();

  constructor(duel: Exploration<G>, thresholds: Thresholds | null) {
    const { ruleset, from } = duel;
    const [first, second] = duelists(from.fighters);
    this.#machine = machineAt(ruleset, from);
    this.#budget =
      (duel.effort ?? 1) *
      (ifTrueOf(ruleset, ruleset.engine) ? BUDGETS.kernelSteps : BUDGETS.steps);
    if (thresholds === null)
      checkBudget(first.hp * second.hp * FEWEST_STEPS, this.#budget, 'steps');
    this.fixed = new FixedPlay(duel);
    this.states = new StateNodes(this.#machine, from, thresholds);
    const { graph, pending, range } = this.states;
    this.graph = graph;
    const start = this.states.nodeHere();
    this.root = graph.define(graph.reserve(range), CHANCE, 0, [start]);
    for (let next = pending.pop(); next; next = pending.pop()) this.#define(next.node, next.state);
    const heedsHp = this.states.ranges.count > 1 || graph.kinds.includes(SCRIPTED);
    if (this.#unread.length > 0 && !heedsHp) this.#dominance = new Dominance(graph, this.#rolls);
    this.#defineReadings(duel.thorough);
    foldRolls(graph, this.root);
    this.states.sealed = true;
  }

  /** Where dice wait to be read: the node of that choice, and the option that each of its links is. */
  choiceAt(state: G['state']): Choice | undefined {
    const { states } = this;
    const machine = this.#machine;
    machine.load(state);
    const key = `${states.range} ${machine.identify(!states.isFactored)}`;
    if (!this.#choices.has(key)) this.#choices.set(key, this.#choiceHere());
    return this.#choices.get(key);
  }

  #choiceHere(): Choice | undefined {
    const { states } = this;
    const machine = this.#machine;
    const [options, seat, { range }] = [
      machine.options(0),
      states.seatOf(machine.asker(0)),
      states,
    ];
    const from = states.standIn();
    const targets = options.map((option) => states.follow(from, (one) => one.pick([option])));
    if (targets.includes(NO_NODE)) return undefined;
    const distinct = [...targets.keys()].filter(
      (place) => targets.indexOf(at(targets, place)) === place,
    );
    const kept = shortlist(distinct, this.#isAsGood(seat, targets));
    return {
      node: states.choiceAmong(
        seat,
        range,
        kept.map((place) => at(targets, place)),
      ),
      options: kept,
    };
  }

  #isAsGood(seat: Seat, targets: readonly number[]): (place: number, other: number) => boolean {
    return (place, other) =>
      this.#dominance?.holds(seat, at(targets, place), at(targets, other)) === true;
  }

  #define(node: number, state: G['state']): void {
    this.#machine.load(state);
    if (this.#machine.needs === 'roll') this.#defineRoll(node, state);
    else this.#defineAsks(node, state);
  }

  #defineRoll(node: number, state: G['state']): void {
    const { states } = this;
    const { dice, roller } = this.#machine;
    if (dice.isListed) checkBudget(dice.work, BUDGETS.diceSums, 'sums of dice');
    if (dice.readings && roller !== NOBODY && !this.fixed.plays(roller)) {
      const seat = states.seatOf(roller);
      const { readings } = tableOf(dice);
      this.#spend(readings.length);
      const targets = readings.map((reading) => states.follow(state, (one) => one.read(reading)));
      this.#rolls.set(node, { kind: dice, seat, targets });
      this.#unread.push({ node, dice, seat, targets });
      return;
    }
    const runs = states.isFactored ? this.#machine.runs?.() : undefined;
    this.#spend(runs?.length ?? dice.size);
    if (runs) {
      const ends = runs.map(({ take }) => states.follow(state, take));
      this.graph.defineChance(
        node,
        ends,
        runs.map(({ weight }) => weight),
      );
      return;
    }
    const { outcomes } = dice;
    const targets = outcomes.map(({ faces }) => states.follow(state, (one) => one.roll(faces)));
    if (this.#rolls.size < MOST_COMPARED)
      this.#rolls.set(node, { kind: outcomes, seat: undefined, targets });
    this.graph.defineChance(
      node,
      targets,
      outcomes.map(({ weight }) => weight),
    );
  }

  #defineReadings(thorough: boolean): void {
    const { graph, states } = this;
    for (const { node, dice, seat, targets } of this.#unread.splice(0)) {
      const range = at(graph.ranges, node);
      const choices = tableOf(dice).choices(targets, this.#isAsGood(seat, targets));
      const picks = choices.map(({ among }) =>
        states.choiceAmong(
          seat,
          range,
          among.map((place) => at(targets, place)),
        ),
      );
      this.#spend(choices.length);
      graph.defineChance(
        node,
        thorough ? [...picks, ...targets] : picks,
        choices.map(({ weight }) => weight),
      );
    }
  }

  /** The seats that are free pick first. Bots follow, which changes nothing: they cannot see. */
  #defineAsks(node: number, state: G['state']): void {
    const machine = this.#machine;
    const asks = Array.from({ length: machine.asks }, (_, ask) => ({
      fighter: machine.asker(ask),
      seat: this.states.seatOf(machine.asker(ask)),
      options: machine.options(ask),
    }));
    if (new Set(asks.map(({ seat }) => seat)).size < asks.length) {
      throw new UnsolvableError('One side makes two secret picks at once, so this is not a duel.');
    }
    const [down, across] = ([0, 1] as const).map((seat) =>
      asks.find(
        (ask) => ask.seat === seat && ask.options.length > 1 && !this.fixed.plays(ask.fighter),
      ),
    );
    const [rows, columns] = [down?.options.length ?? 1, across?.options.length ?? 1];
    const range = at(this.graph.ranges, node);
    const targets: number[] = [];
    this.#spend(rows * columns);
    const picks = asks.map(({ options }) => at(options, 0));
    const bots = [...asks.entries()].filter(
      ([, ask]) => ask !== down && ask !== across && ask.options.length > 1,
    );
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (down) picks[asks.indexOf(down)] = at(down.options, row);
        if (across) picks[asks.indexOf(across)] = at(across.options, column);
        targets.push(this.#afterBots(state, range, picks, bots));
      }
    }
    // Each state that secret picks lead to has, as a rule, as many of them ahead. So a duel with vast
    // reserves is refused at its first table, and not after millions of steps.
    if (down && across) checkBudget(targets.length * new Set(targets).size, this.#budget, 'steps');
    const kind = down && across ? BOTH_PICK : down ? FIRST_PICKS : across ? SECOND_PICKS : CHANCE;
    this.graph.define(node, kind, kind === BOTH_PICK ? columns : 0, targets);
  }

  /** Where `picks` lead, once `bots` have put in their own, each at the place of its ask. */
  #afterBots(
    state: G['state'],
    range: number,
    picks: readonly number[],
    bots: readonly (readonly [number, { fighter: number; options: readonly number[] }])[],
  ): number {
    const { graph, states, fixed } = this;
    if (bots.length === 0) return states.follow(state, (machine) => machine.pick(picks));
    const [open, { fighter, options }] = at(bots, 0);
    const after = (option: number): number =>
      this.#afterBots(state, range, picks.with(open, at(options, option)), bots.slice(1));
    this.#spend(options.length - 1);
    // Asked now in any case, so that a bot that draws on chance is refused at once.
    const mix = fixed.mixAt(state, open);
    const targets = mix.map((_, option) => after(option));
    if (!(states.isFactored && fixed.heedsHp(fighter)))
      return graph.defineChance(graph.reserve(range), targets, mix);
    return graph.addScripted(range, targets, (first, second) =>
      fixed.mixAt(state, open, [first, second]).indexOf(1),
    );
  }

  #spend(steps: number): void {
    this.steps += steps;
    checkBudget(this.steps, this.#budget, 'steps');
  }
}

/** Plain rolls are kept for comparing only in a duel with no more rolls than this. */
const MOST_COMPARED = 2_000;
