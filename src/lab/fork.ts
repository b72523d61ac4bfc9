import { isSolvedBot } from '../bots/best.ts';
import type { Outcome } from '../core/dice.ts';
import { type Answers, type DuelHints, hasPicks, hintsFor, type Shortcut } from '../core/hints.ts';
import { at, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import {
  type Ask,
  type Bot,
  type Game,
  type Node,
  outcomesAt,
  type Ruleset,
} from '../core/ruleset.ts';
import type { SolvedDuel } from '../solve/solution.ts';
import { consult, pickOf } from './rollout.ts';
import { botsOf, type Series } from './series.ts';

/** The ways that play can go on from one node, and how likely each is. */
export interface Fork<G extends Game = Game> {
  readonly ways: readonly Answers<G>[];
  /**
   * Either equally likely tickets, each with the index of a way: 2d6 has 36, for 21 ways. Or limits:
   * for each way, the highest of the signed 32-bit numbers that lead to it or to an earlier one.
   */
  readonly draws: Uint16Array | Int32Array;
}

const MOST_TICKETS = 2 ** 16;
const ONE_TICKET = Uint16Array.of(0);

const knownRolls = new WeakMap<readonly Outcome[], Fork<never>>();

/** Lists the forks of a duel between fixed bots. */
export class Forks<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #botOf: (fighter: string) => Bot<G>;
  /** What `best` plays, if it does. Its mixes can be read, and the solver's hints hold. */
  readonly #solved: SolvedDuel<G> | undefined;
  readonly #hints: DuelHints<G> | undefined;
  readonly #shortcuts = new WeakMap<object, Fork<G>>();

  constructor(series: Series<G>) {
    const bots = [...series.bots.values()];
    const heedsMore = bots.some((bot) => !isSolvedBot(bot) && !bot.ignoresHp);
    this.#ruleset = series.ruleset;
    this.#botOf = botsOf(series);
    this.#solved = bots.find(isSolvedBot)?.solved;
    this.#hints =
      this.#solved && !heedsMore ? hintsFor(series.ruleset, series.start.state) : undefined;
  }

  /** Equal for states with the same forks from there on. */
  keyOf(state: G['state']): string {
    const hinted = this.#hints?.key?.(state);
    if (hinted === undefined) return this.#ruleset.key(state);
    return `${state.fighters.map(({ hp }) => hp)}#${hinted}`;
  }

  /** Null where chance is too fine to list: a great many dice, or a bot that draws often. */
  at(state: G['state'], node: Node<G['pick']>): Fork<G> | null {
    if (node.kind === 'end') return null;
    if (node.kind === 'roll') return this.#rollAt(state, node.dice);
    const solved = this.#solved?.mixesAt(state);
    if (node.kind === 'simultaneous' && solved === undefined) return null;
    let ways: { picks: G['pick'][]; chance: number }[] = [{ picks: [], chance: 1 }];
    for (const [place, ask] of node.asks.entries()) {
      const isSolved = solved !== undefined && isSolvedBot(this.#botOf(ask.fighter));
      const options = isSolved ? optionsOf(at(solved, place)) : this.#choicesOf(state, ask);
      if (options === null) return null;
      if (!isSolved && node.asks.length === 1)
        return evenFork(options.map(([option]) => pickOf(ask, option)));
      ways = ways.flatMap(({ picks, chance }) =>
        options.map(([option, share]) => ({
          picks: [...picks, pickOf(ask, option)],
          chance: chance * share,
        })),
      );
    }
    return {
      ways: ways.map(({ picks }) => [{ picks }]),
      draws: limitsOf(ways.map(({ chance }) => chance)),
    };
  }

  #rollAt(state: G['state'], dice: readonly number[]): Fork<G> | null {
    const shortcut = this.#hints?.shortcut?.(state, false);
    if (shortcut && !hasPicks(shortcut)) {
      const fork = this.#shortcuts.get(shortcut.rolls) ?? shortcutFork(shortcut);
      this.#shortcuts.set(shortcut.rolls, fork);
      return fork;
    }
    const rolls = dice.reduce((product, sides) => product * sides, 1);
    return rolls > MOST_TICKETS ? null : rollFork(outcomesAt(this.#ruleset, state, dice), rolls);
  }

  #choicesOf(state: G['state'], ask: Ask<G['pick']>): [number, number][] | null {
    const bot = this.#botOf(ask.fighter);
    const options =
      ask.options.length === 1
        ? [0]
        : choices((random) => consult(this.#ruleset, state, ask, bot, random));
    return options?.map((option) => [option, 1 / options.length]) ?? null;
  }
}

/** The options that a mix takes at all, each with its chance. */
const optionsOf = (mix: readonly number[]): [number, number][] =>
  [...mix.entries()].filter(([, chance]) => chance > 0);

const evenFork = <G extends Game>(picks: readonly G['pick'][]): Fork<G> => ({
  ways: picks.map((pick) => [{ picks: [pick] }]),
  draws: picks.length === 1 ? ONE_TICKET : Uint16Array.from(picks.keys()),
});

const shortcutFork = <G extends Game>({ results, rolls }: Shortcut<G>): Fork<G> => ({
  ways: rolls.map((roll) => at(results, at(roll.results, 0)).answers),
  draws: limitsOf(rolls.map(({ weight }) => weight)),
});

function limitsOf(chances: readonly number[]): Fork['draws'] {
  if (chances.length === 1) return ONE_TICKET;
  const limits = new Int32Array(chances.length);
  let total = 0;
  for (const [way, chance] of chances.entries()) {
    total = way === chances.length - 1 ? 1 : Math.min(1, total + chance);
    limits[way] = Math.max(0, Math.round(total * 2 ** 32) - 1) - 2 ** 31;
  }
  return limits;
}

function rollFork(outcomes: readonly Outcome[], rolls: number): Fork<never> {
  const fork = knownRolls.get(outcomes) ?? {
    ways: outcomes.map(({ faces }) => [{ faces }]),
    draws: Uint16Array.from(
      outcomes.flatMap(({ weight }, index) => range(1, Math.round(weight * rolls)).fill(index)),
    ),
  };
  knownRolls.set(outcomes, fork);
  return fork;
}

/** A bot's equally likely choices, if it draws one whole number at most. */
function choices(choose: (random: Random) => number): number[] | null {
  let count = 1;
  let listable = true;
  const chooseOn = (drawn: number): number => {
    let draws = 0;
    return choose({
      below(limit) {
        if (draws++ === 0) count = limit;
        else listable = false;
        return Math.min(drawn, limit - 1);
      },
      fraction() {
        listable = false;
        return 0;
      },
    });
  };
  const options = [chooseOn(0)];
  if (count > MOST_TICKETS) return null;
  while (listable && options.length < count) options.push(chooseOn(options.length));
  return listable ? options : null;
}
