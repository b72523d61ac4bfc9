import { rollDice } from '../core/dice.ts';
import { type Headway, headwayAt, headwayFrom, isGoingNowhere } from '../core/headway.ts';
import { MOST_STEPS_IN_A_ROUND } from '../core/limits.ts';
import type { Random } from '../core/random.ts';
import type { Answer, Ask, Bot, Change, Game, Node, Ruleset } from '../core/ruleset.ts';

export interface Rollout<G extends Game = Game> {
  botOf(fighter: string): Bot<G>;
  readonly random: Random;
  /** The fight is called off after this round. Without it, only once it is going nowhere. */
  readonly lastRound?: number | undefined;
  /** What is known of the fight before this state. */
  readonly headway?: Headway;
  /** Told of each step: the node that was answered, what came of it, and the answer. */
  readonly witness?:
    | { step(node: Node<G['pick']>, change: Change<G>, answer: Answer<G['pick']>): void }
    | undefined;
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
  { botOf, random, lastRound, headway = headwayFrom(), witness }: Rollout<G>,
): Ending {
  let state = from;
  const pick = (ask: Ask<G['pick']>): G['pick'] =>
    pickOf(ask, consult(ruleset, state, ask, botOf(ask.fighter), random));
  const mostSteps = MOST_STEPS_IN_A_ROUND * from.fighters.length;
  for (let steps = 0; ; steps++) {
    const node = ruleset.node(state);
    const round = Math.min(state.round, lastRound ?? Infinity);
    if (node.kind === 'end') return { winner: node.winner, calledOff: false, round };
    if (state.round > round) return { winner: null, calledOff: true, round };
    headway = headwayAt(headway, state);
    if (lastRound === undefined && isGoingNowhere(headway)) {
      return { winner: null, calledOff: true, round: round - 1 };
    }
    if (steps > mostSteps) return { winner: null, calledOff: true, round: state.round };
    const answer: Answer<G['pick']> =
      node.kind === 'roll'
        ? { faces: rollDice(node.dice, random) }
        : { picks: node.asks.map(pick) };
    const change = ruleset.apply(state, answer);
    witness?.step(node, change, answer);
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
