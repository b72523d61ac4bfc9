/** Bots that play what the solver finds. */
import { at, sum } from '../core/lists.ts';
import { drawFrom, NO_GUESSING, type Random } from '../core/random.ts';
import type { Ask, Bot, Game, Ruleset } from '../core/ruleset.ts';
import { Attempts } from './attempts.ts';
import { EFFORT } from './budgets.ts';
import { isDuel, unlessUnsolvable } from './duel.ts';
import type { OnProgress, SolvedDuel } from './solution.ts';
import { solveWithin } from './solve.ts';

/** How many solved duels a bot keeps, and the memory that they may take unless there is just one. */
const REMEMBERED = { duels: 8, bytes: 250e6 };

/** Draws on chance only if the mix leaves something to it. */
export function drawPick(mix: readonly number[], random: Random): number {
  const sure = mix.indexOf(1);
  return sure >= 0 ? sure : drawFrom(mix, random);
}

function play<G extends Game>(
  ruleset: Ruleset<G>,
  duel: SolvedDuel<G>,
  state: G['state'],
  { fighter }: Ask,
  random: Random,
): number {
  const mixes = duel.mixesAt(state);
  const node = ruleset.node(state);
  const own = 'asks' in node ? node.asks.findIndex((ask) => ask.fighter === fighter) : 0;
  return drawPick(at(mixes, own), random);
}

interface SolvedBot<G extends Game> extends Bot<G> {
  readonly solved: SolvedDuel<G>;
}

export const isSolvedBot = <G extends Game>(bot: Bot<G>): bot is SolvedBot<G> => 'solved' in bot;

/** Plays one solved duel. It must be asked only about that duel. */
export const solvedBot = <G extends Game>(
  ruleset: Ruleset<G>,
  duel: SolvedDuel<G>,
): SolvedBot<G> => ({
  fixed: true,
  solved: duel,
  choose: (view, ask, random) => play(ruleset, duel, ruleset.imagine(view, random), ask, random),
  playerOn: (machine) => (ask, random) => drawPick(at(duel.mixesAt(machine.save()), ask), random),
});

/** The solutions that a bot has found, the latest first. */
export class Solutions<G extends Game> {
  readonly #ruleset: Ruleset<G>;
  readonly #effort: number;
  readonly #onProgress: OnProgress | undefined;
  readonly #attempts: Attempts<G>;
  #solved: SolvedDuel<G>[] = [];

  constructor(ruleset: Ruleset<G>, effort = 1, onProgress?: OnProgress) {
    this.#ruleset = ruleset;
    this.#effort = effort;
    this.#onProgress = onProgress;
    this.#attempts = new Attempts(ruleset);
  }

  /** The solution that covers a state; undefined if this is no duel, or is too large to solve. */
  at(state: G['state']): SolvedDuel<G> | undefined {
    if (!isDuel(state)) return undefined;
    const known = this.#solved.find((duel) => duel.covers(state));
    const solve = (): SolvedDuel<G> =>
      solveWithin(this.#ruleset, state, this.#effort, this.#onProgress);
    const duel = known ?? this.#attempts.make(state, solve);
    if (duel !== this.#solved[0] && duel?.covers(state)) {
      const solved = [duel, ...this.#solved.filter((other) => other !== duel)].slice(
        0,
        REMEMBERED.duels,
      );
      while (solved.length > 1 && sum(solved.map(({ bytes }) => bytes)) > REMEMBERED.bytes)
        solved.pop();
      this.#solved = solved;
    }
    return duel;
  }

  /** The option that best play takes, if the duel can be solved. */
  pick(state: G['state'], ask: Ask, random: Random): number | undefined {
    const duel = this.at(state);
    return duel && play(this.#ruleset, duel, state, ask, random);
  }
}

/** A score this near to 0 or 1 is a duel that is decided. */
const DECIDED = 1e-6;

/**
 * In a duel that is decided, the solver cannot tell a quick end from a slow or costly one. So the
 * pick that a bot would make by itself is taken there, if it ends the duel or is about an optional
 * rule, and gives up nothing. Any other might put off the end for ever.
 */
function ownIfDecided<G extends Game>(
  ruleset: Ruleset<G>,
  duel: SolvedDuel<G>,
  state: G['state'],
  own: () => number,
): number | undefined {
  const score = duel.scoreAt(state);
  const node = Math.min(score, 1 - score) < DECIDED ? ruleset.node(state) : undefined;
  if (node?.kind !== 'decision') return undefined;
  const [[ask], option] = [node.asks, own()];
  const { state: after } = ruleset.apply(state, { picks: [at(ask.options, option)] });
  const isSafe = ask.kind === 'optional' || ruleset.node(after).kind === 'end';
  return isSafe && Math.abs(duel.scoreAt(after) - score) < DECIDED ? option : undefined;
}

/** A bot that leaves a fight of two to the solver, if that is quick. Otherwise it plays as before. */
export function exactInDuels<G extends Game>(rulesetOf: () => Ruleset<G>, bot: Bot<G>): Bot<G> {
  let solutions: Solutions<G> | undefined;
  const solvedFrom = (start: G['state']): SolvedDuel<G> | undefined =>
    start.fighters.length === 2 && isDuel(start)
      ? unlessUnsolvable(() => solveWithin(rulesetOf(), start, EFFORT.job))
      : undefined;
  return {
    unaided: bot,
    choose(view, ask, random) {
      const own = (): number => bot.choose(view, ask, random);
      if (view.fighters.length !== 2 || ask.options.length === 1) return own();
      const ruleset = rulesetOf();
      const state = ruleset.imagine(view, NO_GUESSING);
      solutions ??= new Solutions(ruleset, EFFORT.pick);
      const duel = asksOf(ruleset, state, ask) ? solutions.at(state) : undefined;
      if (duel === undefined) return own();
      return ownIfDecided(ruleset, duel, state, own) ?? play(ruleset, duel, state, ask, random);
    },
    playerOn(machine) {
      const [ruleset, player] = [rulesetOf(), bot.playerOn?.(machine)];
      const duel = player && solvedFrom(machine.save());
      if (!(player && duel)) return player;
      return (ask, random) => {
        if (machine.options(ask).length === 1) return 0;
        const state = machine.save();
        const mix = duel.knownMixesAt(state)?.[ask];
        const own = (): number => player(ask, random);
        return mix ? (ownIfDecided(ruleset, duel, state, own) ?? drawPick(mix, random)) : own();
      };
    },
  };
}

/** For want of somebody unseen, an imagined fight may not ask the same. */
export function asksOf<G extends Game>(ruleset: Ruleset<G>, state: G['state'], ask: Ask): boolean {
  const node = ruleset.node(state);
  const isSame = ({ fighter, kind, options }: Ask): boolean =>
    fighter === ask.fighter && kind === ask.kind && options.length === ask.options.length;
  return 'asks' in node && node.asks.some(isSame);
}
