import { at } from '../../core/lists.ts';
import type { BloodGame } from '../../rulesets/blood/game.ts';
import { blood } from '../../rulesets/blood/index.ts';
import type { BloodState } from '../../rulesets/blood/state.ts';
import { asChance, roundingError, scoreOf } from '../duel.ts';
import type { FixedBots, Odds, SolvedDuel, TunedSolver } from '../solution.ts';
import { Atlas, cellOf, type Spot } from './atlas.ts';
import type { Table } from './table.ts';
import { ENDLESS, FIGURES, LOSE, TURNS, tally, WIN } from './tally.ts';
import { Walk } from './walk.ts';

export const bloodSolver: TunedSolver<BloodGame> = { ruleset: blood, solve };

function solve(from: BloodState, bots: FixedBots): SolvedDuel<BloodGame> {
  const atlas = new Atlas(from, bots);
  const scoreAt = (state: BloodState): number => scoreOf(new Walk(atlas, bots).payoff(state));
  const score = scoreAt(from);
  return {
    score,
    odds: () => oddsOf(new Walk(atlas, bots), from, score),
    scoreAt,
    mixesAt(state) {
      const node = blood.node(state);
      return node.kind === 'decision' ? [new Walk(atlas, bots).mix(state, node.asks[0])] : [];
    },
    covers: (state) => atlas.covers(state),
  };
}

function oddsOf(walk: Walk, from: BloodState, score: number): Odds {
  const tallies = new Map<Table, Float64Array>();
  const figureAt = (spot: Spot, figure: number): number => {
    const figures = tallies.get(spot.table) ?? tally(spot.table);
    tallies.set(spot.table, figures);
    return at(figures, cellOf(spot) * FIGURES + figure);
  };
  const chance = (figure: number, result: number): number =>
    asChance(
      walk.mean(from, {
        atSpot: (spot) => figureAt(spot, figure),
        atEnd: (payoff) => Number(payoff === result),
        perRound: 0,
      }),
    );
  const draw = chance(ENDLESS, 0);
  const roundsToCome = walk.mean(from, {
    // Each of the leader's turns opens a round, but for one that has already begun.
    atSpot: (spot) => figureAt(spot, TURNS + spot.lead) - Number(spot.seat === spot.lead),
    atEnd: () => 0,
    perRound: 1,
  });
  return {
    score,
    win: chance(WIN, 1),
    lose: chance(LOSE, -1),
    draw,
    errorBound: roundingError(roundsToCome),
    rounds: draw > 0 ? null : from.round + roundsToCome,
  };
}
