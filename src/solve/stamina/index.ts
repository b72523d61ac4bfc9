import { fighterNamed } from '../../core/fighters.ts';
import { at } from '../../core/lists.ts';
import type { StaminaGame } from '../../rulesets/stamina/game.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import type { StaminaState } from '../../rulesets/stamina/state.ts';
import type { Seat } from '../duel.ts';
import { solveGeneric } from '../generic/index.ts';
import type { FixedBots, Odds, SolvedDuel, TunedSolver } from '../solution.ts';
import { GraphBuilder, OutOfReach } from './graph.ts';
import { Ladder } from './ladder.ts';
import { locate } from './locate.ts';
import { oddsOf } from './odds.ts';
import { Rounds } from './rounds.ts';
import { checkSize } from './size.ts';
import { Strategy, scoreFrom } from './strategy.ts';
import { holdsAt, seatOf, termsOf } from './terms.ts';

export const staminaSolver: TunedSolver<StaminaGame> = {
  ruleset: stamina,
  solve: (state, bots) =>
    [...bots.values()].every((bot) => bot === 'random')
      ? solveStamina(state, bots)
      : solveGeneric(stamina, state, bots),
};

/** Anyone in `bots` picks at random. `planBytes` is the memory for plans kept ready. */
export function solveStamina(
  from: StaminaState,
  bots: FixedBots,
  planBytes?: number,
): SolvedDuel<StaminaGame> {
  const terms = termsOf(from);
  const [first, second] = terms.fighters;
  const ladder = new Ladder(terms);
  checkSize(terms, ladder.rungs);
  const builder = new GraphBuilder();
  const rounds = new Rounds(terms, builder);
  const root = locate(terms, rounds, from);
  const graph = builder.finish();
  const free = [!bots.has(first.name), !bots.has(second.name)] as const;
  const strategy = new Strategy(graph, ladder, free, planBytes);
  let odds: Odds | undefined;

  const hpOf = (state: StaminaState, seat: Seat): number =>
    fighterNamed(state.fighters, terms.fighters[seat].name).hp;
  const rungOf = (state: StaminaState): number => ladder.rungOf(hpOf(state, 0), hpOf(state, 1));

  function scoreAt(state: StaminaState): number {
    if (state.phase.stage !== 'over') {
      return scoreFrom(strategy.planOn(rungOf(state)), locate(terms, rounds, state));
    }
    return hpOf(state, 0) === 0 ? 0 : hpOf(state, 1) === 0 ? 1 : 0.5;
  }

  return {
    score: scoreAt(from),
    odds: () => (odds ??= oddsOf(strategy, root, from.round)),
    scoreAt,
    mixesAt(state) {
      const next = stamina.node(state);
      if (!('asks' in next)) return [];
      const { mixes } = strategy.planOn(rungOf(state));
      const node = at(locate(terms, rounds, state).nodes, 0);
      return next.asks.map(({ fighter, options }) => {
        if (options.length === 1) return [1];
        const skipped = seatOf(terms, fighter) === 0 ? 0 : at(graph.rows, node);
        const start = at(graph.firstChance, node) + skipped;
        return options.map((_, option) => at(mixes, start + option));
      });
    },
    covers(state) {
      if (!holdsAt(terms, state)) return false;
      try {
        rungOf(state);
        locate(terms, rounds, state);
        return true;
      } catch (error) {
        if (error instanceof OutOfReach) return false;
        throw error;
      }
    },
  };
}
