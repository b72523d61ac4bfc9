import { at } from '../../core/lists.ts';
import type { Game, Ruleset } from '../../core/ruleset.ts';
import { asChance, checkBudget, duelists, roundingError, type Seat, scoreOf } from '../duel.ts';
import type { FixedBots, Odds, SolvedDuel } from '../solution.ts';
import { Graph, type Position } from './graph.ts';
import { type Measure, measureTangle, newPayoff } from './measure.ts';
import { measureBestReply, solveTangle } from './strategy.ts';
import { findTangles, type Tangle } from './tangles.ts';

/** The most steps from one state to another that the solver will list. */
const BUDGET = 2_000_000;
/** Even a game with one roll a turn takes this many steps for each pair of HP values. */
const FEWEST_STEPS = 12;
/** The numbers that one tangle's equations may hold, for each step of the budget. */
const EQUATION_ROOM = 10;

/** Solves a duel under any ruleset, through its contract alone. It is plain, and slow. */
export function solveGeneric<G extends Game>(
  ruleset: Ruleset<G>,
  from: G['state'],
  bots: FixedBots = new Map(),
  budget = BUDGET,
): SolvedDuel<G> {
  const [first, second] = duelists(from.fighters);
  checkBudget(first.hp * second.hp * FEWEST_STEPS, budget, 'steps');
  const graph = new Graph(ruleset, first.side, bots, budget);
  const payoff = newPayoff();
  const tangles: Tangle[] = [];

  function solved(state: G['state']): Position {
    const position = graph.explore(state);
    for (const tangle of findTangles(position, payoff.means.length)) {
      const room = tangle.knots.length * tangle.positions.length;
      checkBudget(room / EQUATION_ROOM, budget, 'steps');
      solveTangle(tangle, payoff);
      tangles.push(tangle);
    }
    return position;
  }

  const scoreAt = (state: G['state']): number => scoreOf(at(payoff.means, solved(state).id));
  const score = scoreAt(from);
  return {
    score,
    odds: () => oddsOf(tangles, solved(from), score, from.round),
    scoreAt,
    mixesAt(state) {
      const { seats, hands } = solved(state);
      return seats.map((seat) => hands[seat].mix);
    },
  };
}

function oddsOf(tangles: readonly Tangle[], root: Position, score: number, round: number): Odds {
  const mean = (parts: Partial<Measure>): number => {
    const measure = { atEnd: () => 0, perRound: 0, endless: 0, means: [], ...parts };
    for (const tangle of tangles) measureTangle(tangle, measure);
    return at<number>(measure.means, root.id);
  };
  // The true score lies between what each seat could get by its best reply to the other.
  const regret = (seat: Seat): number => {
    const payoff = newPayoff();
    for (const tangle of tangles) measureBestReply(tangle, seat, payoff);
    return Math.abs(scoreOf(at(payoff.means, root.id)) - score);
  };
  const endless = mean({ endless: 1 });
  const rounds = mean({ perRound: 1 });
  return {
    score,
    win: asChance(mean({ atEnd: (payoff) => Number(payoff > 0) })),
    lose: asChance(mean({ atEnd: (payoff) => Number(payoff < 0) })),
    draw: asChance(endless + mean({ atEnd: (payoff) => Number(payoff === 0) })),
    errorBound: Math.max(regret(0), regret(1)) + roundingError(rounds),
    rounds: endless > 0 ? null : round + rounds,
  };
}
