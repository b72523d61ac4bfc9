import { rollDice } from '../core/dice.ts';
import { MOST_STEPS_IN_A_ROUND } from '../core/limits.ts';
import type { Random } from '../core/random.ts';
import type { Answer, Ask, Bot, Change, Game, Node, Ruleset } from '../core/ruleset.ts';

export interface Rollout<G extends Game = Game> {
  botOf(fighter: string): Bot<G>;
  readonly random: Random;
  /** The fight is called off when a round after this one begins. */
  readonly lastRound: number;
  /** Told of each step: the node that was answered, and what came of it. */
  readonly witness?: { step(node: Node<G['pick']>, change: Change<G>): void } | undefined;
}

export interface Ending {
  /** Null for a draw. */
  readonly winner: string | null;
  readonly calledOff: boolean;
  /** The last round that was played. */
  readonly round: number;
}

/** Lets bots play on from a state to the end of the fight. It keeps no log and checks no dice. */
export function rollout<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  { botOf, random, lastRound, witness }: Rollout<G>,
): Ending {
  let state = from;
  const pick = (ask: Ask<G['pick']>): G['pick'] =>
    pickOf(ask, consult(ruleset, state, ask, botOf(ask.fighter), random));
  const mostSteps = MOST_STEPS_IN_A_ROUND * from.fighters.length;
  for (let steps = 0; ; steps++) {
    const node = ruleset.node(state);
    if (node.kind === 'end') {
      return { winner: node.winner, calledOff: false, round: Math.min(state.round, lastRound) };
    }
    if (state.round > lastRound) return { winner: null, calledOff: true, round: lastRound };
    if (steps > mostSteps) return { winner: null, calledOff: true, round: state.round };
    const answer: Answer<G['pick']> =
      node.kind === 'roll'
        ? { faces: rollDice(node.dice, random) }
        : { picks: node.asks.map(pick) };
    const change = ruleset.apply(state, answer);
    witness?.step(node, change);
    if (change.state.round !== state.round) steps = 0;
    state = change.state;
  }
}

/** A bot sees what a player of its fighter would see, and no more. */
export const consult = <G extends Game>(
  ruleset: Ruleset<G>,
  state: G['state'],
  ask: Ask<G['pick']>,
  bot: Bot<G>,
  random: Random,
): number =>
  bot.choose(ruleset.view(state, { role: 'player', fighters: [ask.fighter] }), ask, random);

export function pickOf<P extends Game['pick']>(ask: Ask<P>, option: number): P {
  const pick = ask.options[option];
  if (pick !== undefined) return pick;
  throw new RangeError(
    `The bot of ${ask.fighter} chose ${option}, but the options are 0 to ${ask.options.length - 1}.`,
  );
}
