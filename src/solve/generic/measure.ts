import { at } from '../../core/lists.ts';
import { Chain } from '../chain.ts';
import { chanceOf, type Position } from './graph.ts';
import type { Tangle } from './tangles.ts';

/** Something to take the mean of over the rest of a fight. */
export interface Measure {
  atEnd(payoff: number): number;
  readonly perRound: number;
  /** What a fight that never ends is worth. */
  readonly endless: number;
  /** The mean from each position, by id. */
  readonly means: number[];
}

/** 1 for a win, -1 for a loss and 0 for a draw. */
export const newPayoff = (): Measure => ({
  atEnd: (payoff) => payoff,
  perRound: 0,
  endless: 0,
  means: [],
});

/**
 * Works out a measure in one tangle, exactly, for the mixes as they stand. It must be known for
 * the tangles beyond. `impatience` is a chance that the fight is called off at each knot.
 */
export function measureTangle(tangle: Tangle, measure: Measure, impatience = 0): void {
  const knots = solveKnots(tangle, measure, impatience);
  for (const [index, knot] of tangle.knots.entries()) measure.means[knot.id] = at(knots, index);
  const isKnot = new Set(tangle.knots);
  for (const position of tangle.positions) {
    if (isKnot.has(position)) continue;
    let mean = position.next.length === 0 ? measure.atEnd(position.payoff) : 0;
    position.next.forEach((next, cell) => {
      const gain = measure.perRound * at(position.rounds, cell);
      mean += chanceOf(position, cell) * (gain + at(measure.means, next.id));
    });
    measure.means[position.id] = mean;
  }
}

/** Follows play from each knot to the next, which leaves a small chain among the knots. */
function solveKnots(tangle: Tangle, measure: Measure, impatience: number): ArrayLike<number> {
  if (tangle.knots.length === 0) return [];
  const chain = new Chain(tangle.knots.length);
  const [leave, gain] = [chain.size, chain.size + 1];
  const knots = new Map(tangle.knots.map((knot, index) => [knot, index]));
  const rows = new Map<Position, number[]>();
  for (const position of tangle.positions) {
    const row = new Array<number>(chain.width).fill(0);
    const add = (column: number, amount: number): void => {
      row[column] = at(row, column) + amount;
    };
    position.next.forEach((next, cell) => {
      const chance = chanceOf(position, cell);
      if (chance === 0) return;
      add(gain, chance * measure.perRound * at(position.rounds, cell));
      const knot = knots.get(next);
      const onward = rows.get(next);
      if (knot !== undefined) add(knot, chance);
      else if (onward) for (const [column, share] of onward.entries()) add(column, chance * share);
      else {
        add(leave, chance);
        add(gain, chance * at(measure.means, next.id));
      }
    });
    const knot = knots.get(position);
    if (knot === undefined) rows.set(position, row);
    else {
      const patient = row.map((share) => share * (1 - impatience));
      patient[leave] = at(patient, leave) + impatience;
      chain.rows.set(patient, knot * chain.width);
    }
  }
  chain.solve(measure.endless);
  return chain.totals;
}
