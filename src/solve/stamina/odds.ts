import { at } from '../../core/lists.ts';
import { roundingError, type Seat } from '../duel.ts';
import type { Odds } from '../solution.ts';
import { type Branches, newPlan, type Plan } from './graph.ts';
import { EntryValues } from './ladder.ts';
import { type Strategy, scoreFrom } from './strategy.ts';
import type { Manner } from './sweep.ts';

/** A best reply stops at a guess that is this many times less precise than rounding. */
const SETTLING = 10;
/** This near a draw, rounding can hide what a stall would gain. So a best reply starts from one. */
const NEAR_A_DRAW = 1e-4;

/** How the duel turns out from `root`, on the top rung, in the round numbered `round`. */
export function oddsOf(strategy: Strategy, root: Branches, round: number): Odds {
  const { falls, deadEnd, endless, lulls } = playOut(strategy, root);
  const total = falls[0] + falls[1] + deadEnd + endless;
  const [win, lose, draw] = [falls[1] / total, falls[0] / total, (deadEnd + endless) / total];
  const score = win + draw / 2;
  const [ceiling, floor] = bestReplies(strategy, root);
  return {
    score,
    win,
    lose,
    draw,
    errorBound: Math.max(0, ceiling - score, score - floor) + SETTLING * roundingError(lulls),
    rounds: endless > 0 ? null : round + lulls,
  };
}

interface Tally {
  /** The chance that each seat goes down. */
  readonly falls: [number, number];
  deadEnd: number;
  endless: number;
  /** The mean number. */
  lulls: number;
}

/** Follows both strategies down the ladder, with no impatience. */
function playOut(strategy: Strategy, root: Branches): Tally {
  const { graph, ladder } = strategy;
  const { flow } = strategy.settler;
  const count = graph.entries.length;
  const arrivals = new Float64Array(ladder.rungs * count);
  const tally: Tally = { falls: [0, 0], deadEnd: 0, endless: 0, lulls: 0 };
  for (let rung = ladder.rungs - 1; rung >= 0; rung--) {
    const plan = strategy.planOn(rung);
    const chain = flow.followRounds(plan, 0);
    if (rung === ladder.rungs - 1) {
      for (const [way, node] of root.nodes.entries()) flow.add(node, at(root.chances, way));
    }
    for (let entry = 0; entry < count; entry++) {
      flow.add(graph.entries[entry] ?? 0, arrivals[rung * count + entry] ?? 0);
    }
    flow.run(plan.mixes);

    // The rest of this round is played. Now for all the rounds that follow it on this rung.
    const visits = Float64Array.from(graph.lulls, (lull) => flow.take(lull));
    tally.endless += chain.countVisits(visits);
    for (const [index, times] of visits.entries()) {
      flow.add(at(graph.rounds, index), times);
      tally.lulls += times;
    }
    flow.run(plan.mixes);
    for (const lull of graph.lulls) flow.take(lull);

    tally.deadEnd += flow.take(graph.deadEnd);
    for (const wound of graph.wounds) {
      const next = ladder.after(rung, wound);
      for (let index = 0; index < wound.leaves.length; index++) {
        const chance = flow.take(wound.leaves[index] ?? 0);
        const cell = (next ?? 0) * count + (wound.entries[index] ?? 0);
        if (next === null) tally.falls[wound.victim] += chance;
        else arrivals[cell] = (arrivals[cell] ?? 0) + chance;
      }
    }
  }
  return tally;
}

/** The score if each seat in turn made its best reply to the other. The true score is between. */
function bestReplies(strategy: Strategy, root: Branches): readonly [number, number] {
  const { graph, ladder, settler, manner } = strategy;
  const replyOf = (seat: Seat): { plan: Plan; entries: EntryValues; manner: Manner } => ({
    plan: newPlan(graph),
    entries: new EntryValues(graph, ladder),
    manner: {
      free: [seat === 0 && manner.free[0], seat === 1 && manner.free[1]],
      impatience: 0,
    },
  });
  const replies = [replyOf(0), replyOf(1)] as const;
  for (let rung = 0; rung < ladder.rungs; rung++) {
    const { mixes } = strategy.planOn(rung);
    for (const { plan, entries, manner } of replies) {
      const rounds = strategy
        .roundsOn(rung)
        .map((value) => (Math.abs(value) < NEAR_A_DRAW ? 0 : value));
      plan.mixes.set(mixes);
      entries.priceWounds(rung, plan.values);
      settler.settle(plan, rounds, manner);
      entries.keep(rung, plan.values);
    }
  }
  return [scoreFrom(replies[0].plan, root), scoreFrom(replies[1].plan, root)];
}
