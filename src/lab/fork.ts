import { diceOutcomes, type Outcome } from '../core/dice.ts';
import { at, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import type { Answer, Bot, Game, Node, Ruleset } from '../core/ruleset.ts';
import { consult, pickOf } from './rollout.ts';

/** The ways that one node can be answered, and how likely each is. */
export interface Fork<G extends Game = Game> {
  readonly answers: readonly Answer<G['pick']>[];
  /** Equally likely tickets, each with the index of an answer: 2d6 has 36, for 21 answers. */
  readonly tickets: Uint16Array;
}

const MOST_TICKETS = 2 ** 16;
const ONE_TICKET = Uint16Array.of(0);

const knownRolls = new WeakMap<readonly Outcome[], Fork<never>>();

/** Null where chance is too fine to list: a great many dice, a mixed strategy, sealed picks. */
export function forkAt<G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  node: Node<G['pick']>,
  botOf: (fighter: string) => Bot<G>,
): Fork<G> | null {
  if (node.kind === 'roll') {
    const rolls = node.dice.reduce((product, sides) => product * sides, 1);
    if (rolls > MOST_TICKETS) return null;
    return rollFork(ruleset.outcomes?.(state) ?? diceOutcomes(node.dice), rolls);
  }
  if (node.kind !== 'decision') return null;
  const [ask] = node.asks;
  const bot = botOf(ask.fighter);
  const options =
    ask.options.length === 1 ? [0] : choices((random) => consult(ruleset, state, ask, bot, random));
  if (options === null) return null;
  return {
    answers: options.map((option) => ({ picks: [pickOf(ask, option)] })),
    tickets: options.length === 1 ? ONE_TICKET : Uint16Array.from(options.keys()),
  };
}

function rollFork(outcomes: readonly Outcome[], rolls: number): Fork<never> {
  const fork = knownRolls.get(outcomes) ?? {
    answers: outcomes.map(({ faces }) => ({ faces })),
    tickets: Uint16Array.from(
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

/** The answer of a fork that has only one. */
export const onlyAnswer = <G extends Game>({ answers }: Fork<G>): Answer<G['pick']> | null =>
  answers.length === 1 ? at(answers, 0) : null;
