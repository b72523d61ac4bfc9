import type { Outcome } from '../core/dice.ts';
import { at, range } from '../core/lists.ts';
import type { Machine, Player } from '../core/machine.ts';
import { playerOf } from '../core/players.ts';
import type { Random } from '../core/random.ts';
import type { Game } from '../core/ruleset.ts';
import { isSolvedBot } from '../solve/play.ts';
import type { SolvedDuel } from '../solve/solution.ts';
import { botsOf, type Series } from './series.ts';

/** One answer to a machine: its dice, or an option for each of its asks. */
export type Way = { readonly faces: readonly number[] } | { readonly picks: readonly number[] };

/** The ways that play can go on from one node, and how likely each is. */
export interface Fork {
  readonly ways: readonly Way[];
  /**
   * Either equally likely tickets, each with the index of a way: 2d6 has 36, for 21 ways. Or limits:
   * for each way, the highest of the signed 32-bit numbers that lead to it or to an earlier one.
   */
  readonly draws: Uint16Array | Int32Array;
}

const MOST_TICKETS = 2 ** 16;
const ONE_TICKET = Uint16Array.of(0);

const knownRolls = new WeakMap<readonly Outcome[], Fork>();

/** Lists the forks of a duel between fixed bots. */
export class Forks<G extends Game> {
  readonly #machine: Machine<G>;
  /** For each fighter: the solution that it plays, whose mixes can be read, or else its bot. */
  readonly #players: readonly (SolvedDuel<G> | Player)[];

  constructor(series: Series<G>, machine: Machine<G>) {
    this.#machine = machine;
    this.#players = series.names
      .map(botsOf(series))
      .map((bot) => (isSolvedBot(bot) ? bot.solved : playerOf(series.ruleset, bot, machine)));
  }

  /** Where the machine stands. Null where chance is too fine to list: many dice, or many draws. */
  here(): Fork | null {
    const machine = this.#machine;
    if (machine.needs === 'nothing') return null;
    if (machine.needs === 'roll') {
      const rolls = machine.dice.sides.reduce((product, sides) => product * sides, 1);
      return rolls > MOST_TICKETS ? null : rollFork(machine.dice.outcomes, rolls);
    }
    let ways: { picks: number[]; chance: number }[] = [{ picks: [], chance: 1 }];
    for (let ask = 0; ask < machine.asks; ask++) {
      const [options, mix] = [machine.options(ask), this.#mixAt(ask)];
      if (mix === null) return null;
      ways = ways.flatMap(({ picks, chance }) =>
        mix.flatMap((share, place) =>
          share > 0 ? { picks: [...picks, at(options, place)], chance: chance * share } : [],
        ),
      );
    }
    return { ways, draws: limitsOf(ways.map(({ chance }) => chance)) };
  }

  #mixAt(ask: number): readonly number[] | null {
    const machine = this.#machine;
    const player = at(this.#players, machine.asker(ask));
    if (typeof player !== 'function') return at(player.mixesAt(machine.save()), ask);
    const { length } = machine.options(ask);
    const taken = length === 1 ? [0] : choices((random) => player(ask, random));
    return (
      taken &&
      range(0, length - 1).map(
        (place) => taken.filter((one) => one === place).length / taken.length,
      )
    );
  }
}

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

function rollFork(outcomes: readonly Outcome[], rolls: number): Fork {
  const fork = knownRolls.get(outcomes) ?? {
    ways: outcomes.map(({ faces }) => ({ faces })),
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
