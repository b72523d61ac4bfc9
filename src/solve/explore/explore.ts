import { diceOutcomes } from '../../core/dice.ts';
import { type DuelHints, hasPicks, type Shortcut } from '../../core/hints.ts';
import { at, sum } from '../../core/lists.ts';
import type { Answer, Ask, Game, Node, Ruleset } from '../../core/ruleset.ts';
import { BUDGETS, checkBudget } from '../budgets.ts';
import { duelists, fixedMix, type Seat, UnsolvableError } from '../duel.ts';
import type { FixedBots } from '../solution.ts';
import { BOTH_PICK, CHANCE, END, FIRST_PICKS, type Graph, SECOND_PICKS } from './graph.ts';
import { NO_NODE, StateNodes } from './states.ts';

type Roll = Extract<Node, { kind: 'roll' }>;

export interface Exploration<G extends Game> {
  readonly ruleset: Ruleset<G>;
  readonly from: G['state'];
  readonly bots: FixedBots;
  /** Without hints, every state is a node of its own: the plain route. */
  readonly hints: DuelHints<G> | undefined;
  /** Whether to list the states that only a dropped pick leads to. */
  readonly thorough: boolean;
}

/** Learns a duel by calling its rules: every state that play can reach, and what leads where. */
export class Explorer<G extends Game> {
  readonly states: StateNodes<G>;
  readonly graph: Graph;
  readonly root: number;
  private readonly duel: Exploration<G>;
  /** The fighters whose bots must be asked again at each pair of HP values. */
  private readonly scripted: ReadonlySet<string>;
  private readonly budget: number;
  /** For each range of HP and each group of shortcuts, the node of each result. */
  private readonly groups: Map<number | string, Map<number, number>>[] = [];
  steps = 0;

  constructor(duel: Exploration<G>) {
    const { ruleset, from, bots, hints } = duel;
    const heedsHp = (bot: string): boolean => bot !== 'random' && !ruleset.tactics[bot]?.ignoresHp;
    this.duel = duel;
    this.scripted = new Set(
      [...bots].flatMap(([name, bot]) => (hints && heedsHp(bot) ? name : [])),
    );
    this.budget = stepBudget(duel);
    // Such a bot may also heed what a coarser key leaves out.
    this.states = new StateNodes(
      ruleset,
      from,
      this.mayDrop ? hints : { ...hints, key: undefined },
    );
    this.graph = this.states.graph;
    this.root = this.states.nodeOf(from);
    const { pending } = this.states;
    for (let next = pending.pop(); next; next = pending.pop()) this.define(next.node, next.state);
    this.states.sealed = true;
    this.groups.length = 0;
  }

  /** Against a bot that heeds HP, dealing less damage may be better. */
  private get mayDrop(): boolean {
    return this.scripted.size === 0;
  }

  /** At a decision within a shortcut: its node, and the option that each of its links is. */
  choiceAt(
    state: G['state'],
    ask: Ask<G['pick']>,
  ): { node: number; options: number[] } | undefined {
    const { states } = this;
    const from = states.standIn(state);
    const options = new Map<number, number>();
    for (const option of this.duel.hints?.shortlist?.(from, this.mayDrop) ?? []) {
      const target = states.follow(from, [{ picks: [at(ask.options, option)] }]);
      if (!options.has(target)) options.set(target, option);
    }
    const range = states.ranges.rangeOf(...states.hpOf(from));
    if (options.size === 0 || options.has(NO_NODE)) return undefined;
    const node = states.choiceAmong(states.seatOf(from, ask.fighter), range, [...options.keys()]);
    return { node, options: [...options.values()] };
  }

  private define(node: number, state: G['state']): void {
    const next = this.duel.ruleset.node(state);
    if (next.kind === 'end') this.graph.define(node, END, this.states.payoffOf(next.winner), []);
    else if (next.kind === 'roll') this.defineRoll(node, state, next);
    else this.defineAsks(node, state, next.asks);
  }

  private defineRoll(node: number, state: G['state'], { fighter, dice }: Roll): void {
    const { ruleset, hints, bots } = this.duel;
    const isFixed = fighter !== null && bots.has(fighter);
    const shortcut = hints?.shortcut?.(state, this.mayDrop);
    if (shortcut && fighter !== null && !(isFixed && hasPicks(shortcut))) {
      this.defineShortcut(node, state, this.states.seatOf(state, fighter), shortcut);
      return;
    }
    if (ruleset.hints) checkBudget(sum(dice) ** 2, BUDGETS.diceSums, 'sums of dice');
    const listed = ruleset.outcomes?.(state);
    this.spend(listed?.length ?? dice.reduce((ways, sides) => ways * sides, 1));
    const targets: number[] = [];
    const weights: number[] = [];
    for (const { faces, weight } of listed ?? diceOutcomes(dice)) {
      const ways = shortcut && isFixed ? this.botsPicks(state, { faces }) : undefined;
      for (const { answers, chance } of ways ?? [{ answers: [{ faces }], chance: 1 }]) {
        targets.push(this.states.follow(state, answers));
        weights.push(weight * chance);
      }
    }
    this.graph.defineChance(node, targets, weights);
  }

  /** The picks of a bot that follow a roll within a shortcut, if they are the same at any HP. */
  private botsPicks(
    state: G['state'],
    roll: Answer<G['pick']>,
  ): { answers: Answer<G['pick']>[]; chance: number }[] | undefined {
    const { ruleset } = this.duel;
    const rolled = ruleset.apply(state, roll).state;
    const next = ruleset.node(rolled);
    if (next.kind !== 'decision' || this.scripted.has(next.asks[0].fighter)) return undefined;
    const [ask] = next.asks;
    return this.mixOf(rolled, ask).flatMap((chance, option) =>
      chance === 0 ? [] : { answers: [roll, { picks: [at(ask.options, option)] }], chance },
    );
  }

  private defineShortcut(node: number, state: G['state'], seat: Seat, shortcut: Shortcut<G>): void {
    const { results, rolls, group } = shortcut;
    const range = at(this.graph.ranges, node);
    const known = this.resultsOf(group, range);
    const targetOf = (place: number): number => {
      const { id, answers } = at(results, place);
      let target = known.get(id);
      if (target === undefined) {
        target = this.states.follow(state, answers);
        known.set(id, target);
      }
      return target;
    };
    const targets = rolls.map((roll) =>
      roll.results.length === 1
        ? targetOf(at(roll.results, 0))
        : this.states.choiceAmong(seat, range, [...new Set(roll.results.map(targetOf))]),
    );
    if (this.duel.thorough) for (const place of results.keys()) targets.push(targetOf(place));
    this.spend(results.length);
    this.graph.defineChance(
      node,
      targets,
      rolls.map(({ weight }) => weight),
    );
  }

  private resultsOf(group: Shortcut['group'], range: number): Map<number, number> {
    if (group === undefined) return new Map();
    this.groups[range] ??= new Map();
    const results = this.groups[range].get(group) ?? new Map<number, number>();
    this.groups[range].set(group, results);
    return results;
  }

  /** The seats that are free pick first. Bots follow, which changes nothing: they cannot see. */
  private defineAsks(node: number, state: G['state'], asks: readonly Ask<G['pick']>[]): void {
    const seats = asks.map(({ fighter }) => this.states.seatOf(state, fighter));
    if (new Set(seats).size < seats.length) {
      throw new UnsolvableError('One side makes two secret picks at once, so this is not a duel.');
    }
    const isFree = ({ fighter, options }: Ask): boolean =>
      options.length > 1 && !this.duel.bots.has(fighter);
    const [down, across] = ([0, 1] as const).map((seat) =>
      asks.find((ask, place) => seats[place] === seat && isFree(ask)),
    );
    const [rows, columns] = [down?.options.length ?? 1, across?.options.length ?? 1];
    const range = at(this.graph.ranges, node);
    const targets: number[] = [];
    this.spend(rows * columns);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const taken = asks.map((ask) => (ask === down ? row : ask === across ? column : -1));
        targets.push(this.afterBots(state, range, asks, taken));
      }
    }
    const kind = down && across ? BOTH_PICK : down ? FIRST_PICKS : across ? SECOND_PICKS : CHANCE;
    this.graph.define(node, kind, kind === BOTH_PICK ? columns : 0, targets);
  }

  /** Where some picks lead, once bots have made those that are -1 in `taken`. */
  private afterBots(
    state: G['state'],
    range: number,
    asks: readonly Ask<G['pick']>[],
    taken: readonly number[],
  ): number {
    const { graph, states } = this;
    const open = taken.indexOf(-1);
    if (open < 0) {
      const picks = asks.map(({ options }, place) => at(options, at(taken, place)));
      return states.follow(state, [{ picks }]);
    }
    const ask = at(asks, open);
    const after = (option: number): number =>
      this.afterBots(state, range, asks, taken.with(open, option));
    if (ask.options.length === 1) return after(0);
    this.spend(ask.options.length - 1);
    // Asked now in any case, so that a bot that draws on chance is refused at once.
    const mix = this.mixOf(state, ask);
    const targets = mix.map((_, option) => after(option));
    if (!this.scripted.has(ask.fighter))
      return graph.defineChance(graph.reserve(range), targets, mix);
    return graph.addScripted(range, targets, (first, second) =>
      this.mixOf(states.withHp(state, [first, second]), ask).indexOf(1),
    );
  }

  private mixOf(state: G['state'], ask: Ask<G['pick']>): number[] {
    return fixedMix(this.duel.ruleset, this.duel.bots.get(ask.fighter) ?? 'best', state, ask);
  }

  private spend(steps: number): void {
    this.steps += steps;
    checkBudget(this.steps, this.budget, 'steps');
  }
}

/** Even a game with one roll a turn takes this many steps for each pair of HP values. */
const FEWEST_STEPS = 12;
/** The rolls that go with each pair of picks take no more steps than this. */
const STEPS_A_PAIR = 12;

/** The most steps to explore. Refuses at once a duel that is sure to need more. */
function stepBudget<G extends Game>({ from, hints }: Exploration<G>): number {
  const [first, second] = duelists(from.fighters);
  if (!hints) checkBudget(first.hp * second.hp * FEWEST_STEPS, BUDGETS.steps, 'steps');
  const pairs = hints?.size ?? 0;
  checkBudget(pairs, BUDGETS.pairsOfPicks, 'pairs of picks in a round');
  return Math.max(BUDGETS.steps, STEPS_A_PAIR * pairs);
}
