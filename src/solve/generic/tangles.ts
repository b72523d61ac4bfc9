import { at } from '../../core/lists.ts';
import type { Position } from './graph.ts';

/** Positions that can all lead to one another, such as those at one pair of HP values. */
export interface Tangle {
  /** Each comes after all that it leads to, but for the knots. */
  readonly positions: readonly Position[];
  /** Every cycle passes through one of these. */
  readonly knots: readonly Position[];
}

interface Visit {
  readonly position: Position;
  readonly index: number;
  /** How many finished positions were waiting for their tangle when this visit began. */
  readonly waiting: number;
  lowest: number;
  cell: number;
  stage: 'open' | 'finished' | 'tangled';
  knot: boolean;
}

/**
 * The tangles from `root` on, each after all that it leads to, by Tarjan's method. Positions with
 * an id below `firstNew` have been dealt with. It keeps its own stack, since a fight can be long.
 */
export function findTangles(root: Position, firstNew: number): Tangle[] {
  const tangles: Tangle[] = [];
  const visits = new Map<Position, Visit>();
  const path: Visit[] = [];
  const finished: Visit[] = [];
  const open = (position: Position): void => {
    const index = visits.size;
    const waiting = finished.length;
    path.push({ position, index, waiting, lowest: index, cell: 0, stage: 'open', knot: false });
    visits.set(position, at(path, path.length - 1));
  };

  if (root.id >= firstNew) open(root);
  for (let visit = path.at(-1); visit; visit = path.at(-1)) {
    const next = visit.position.next[visit.cell];
    if (next === undefined) {
      path.pop();
      visit.stage = 'finished';
      finished.push(visit);
      if (visit.lowest === visit.index) tangles.push(tie(finished.splice(visit.waiting)));
      continue;
    }
    const met = visits.get(next);
    if (met === undefined && next.id >= firstNew) {
      open(next);
      continue;
    }
    if (met?.stage === 'open') met.knot = true;
    if (met && met.stage !== 'tangled') visit.lowest = Math.min(visit.lowest, met.lowest);
    visit.cell++;
  }
  return tangles;
}

function tie(visits: readonly Visit[]): Tangle {
  for (const visit of visits) visit.stage = 'tangled';
  return {
    positions: visits.map(({ position }) => position),
    knots: visits.filter(({ knot }) => knot).map(({ position }) => position),
  };
}
