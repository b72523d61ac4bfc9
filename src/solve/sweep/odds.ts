import { at, sum } from '../../core/lists.ts';
import { asChance, type Seat, scoreOf } from '../duel.ts';
import type { Odds } from '../solution.ts';
import type { Flow } from './flow.ts';
import { cellOf, keepEntries } from './grid.ts';
import type { Component } from './layout.ts';
import type { Strategy } from './strategy.ts';
import { FIRST_ONLY, SECOND_ONLY } from './sweep.ts';

/** More than rounding, and picks left unchanged for a gain as small, can cost in a round. */
const ROUNDING_A_ROUND = 1e-12;

/** How a duel turns out from the entry at `cell`, which is in the round numbered `round`. */
export function oddsOf(
  strategy: Strategy,
  cell: number,
  round: number,
  onProgress?: (fraction: number) => void,
): Odds {
  const { lost, drawn, won, endless, rounds } = playOut(strategy, cell);
  const total = lost + drawn + won + endless;
  const [win, lose, draw] = [won / total, lost / total, (drawn + endless) / total];
  const score = asChance(win + draw / 2);
  const table = strategy.grid.newTable();
  // The true score lies between what each seat could get by its best reply to the other.
  const replies = ([0, 1] as const).map((seat) => {
    bestReply(
      strategy,
      seat,
      table,
      onProgress && ((fraction) => onProgress((seat + fraction) / 2)),
    );
    return scoreOf(at(table, cell));
  });
  const gap = Math.max(score, ...replies) - Math.min(score, ...replies);
  const errorBound = gap + ROUNDING_A_ROUND * (1 + rounds);
  return { score, win, lose, draw, errorBound, rounds: endless > 0 ? null : round + rounds };
}

/** Follows both strategies from the highest pair down, with no discount. */
function playOut(
  { grid, solvers, stores }: Strategy,
  from: number,
): { lost: number; drawn: number; won: number; endless: number; rounds: number } {
  const { routeCells, routeRounds, run } = grid;
  const arrivals = new Float64Array(grid.cells);
  const tally = { endless: 0, rounds: 0 };
  arrivals[from] = 1;
  for (const [index, partGrid] of [...grid.partGrids.entries()].reverse()) {
    const { entries, exitRoutes, exitEntries } = partGrid.part;
    const components = partGrid.part.components.toReversed();
    const solver = at(solvers, index);
    const { chances } = solver.flow;
    for (let pair = partGrid.pairs - 1; pair >= 0; pair--) {
      const cell = cellOf(partGrid, pair);
      let arrived = 0;
      for (let entry = 0; entry < entries.length; entry++) arrived += arrivals[cell + entry] ?? 0;
      if (arrived === 0) continue;
      at(stores, index).load(pair, solver.plan);
      for (let entry = 0; entry < entries.length; entry++)
        chances[entries[entry] ?? 0] = arrivals[cell + entry] ?? 0;
      for (const component of components) passThrough(solver.flow, component, tally);
      grid.route(partGrid, pair);
      for (let exit = 0; exit < exitRoutes.length; exit++) {
        const route = exitRoutes[exit] ?? 0;
        const next = (routeCells[route] ?? 0) + (exitEntries[exit] ?? 0);
        arrivals[next] = (arrivals[next] ?? 0) + (chances[exit] ?? 0);
        tally.rounds += (chances[exit] ?? 0) * (routeRounds[route] ?? 0);
        chances[exit] = 0;
      }
    }
  }
  const ending = (place: number): number =>
    sum([...arrivals.subarray(place * run, (place + 1) * run)]);
  return { lost: ending(0), drawn: ending(1), won: ending(2), ...tally };
}

/** Passes on the chances in a component, however often they go round. */
function passThrough(
  flow: Flow,
  component: Component,
  tally: { endless: number; rounds: number },
): void {
  const { cuts, firstReturn, firstNode } = component;
  const { chances } = flow;
  tally.rounds += flow.run(component);
  const visits: number[] = [];
  let returned = 0;
  for (let place = firstReturn; place < firstNode; place++) {
    returned += chances[place] ?? 0;
    visits.push(chances[place] ?? 0);
    chances[place] = 0;
  }
  if (returned === 0) return;
  tally.endless += flow.chainOf(component, 0).countVisits(visits);
  for (let cut = 0; cut < cuts.length; cut++) chances[cuts[cut] ?? 0] = visits[cut] ?? 0;
  tally.rounds += flow.run(component);
  for (let place = firstReturn; place < firstNode; place++) chances[place] = 0;
}

/** Fills a table with what a seat could get by its best reply to the other's strategy. */
function bestReply(
  strategy: Strategy,
  seat: Seat,
  table: Float64Array,
  onProgress?: (fraction: number) => void,
): void {
  const { partGrids, cells } = strategy.grid;
  for (const [index, partGrid] of partGrids.entries()) {
    for (let pair = 0; pair < partGrid.pairs; pair++) {
      const solver = strategy.load(index, pair, table);
      for (const component of partGrid.part.components) {
        if (component.cuts.length > 0) solver.reply(component, seat);
        else solver.sweeper.sweep(component, seat === 0 ? FIRST_ONLY : SECOND_ONLY, false);
      }
      keepEntries(partGrid, pair, solver.plan.values, table);
      onProgress?.(cellOf(partGrid, pair) / cells);
    }
  }
}
