import { at, indexOfBest, sum } from '../../../core/lists.ts';
import {
  allows,
  confine,
  extremeOf,
  type SearchSpace,
  strengthens,
  type Values,
} from './search-space.ts';

/**
 * The search for the nearest table with a given score.
 *
 * Tables lie in rings around the present one: ring n is n points of change away. The search walks
 * outward a ring at a time. It foretells each next table's score from its parent's, and from what
 * a point in that cell last did, and then solves only the most promising few. So every score that
 * it reports is real, and the first ring with a hit is the smallest change among those it tried.
 */

export interface Trial {
  readonly values: Values;
  readonly score: number;
  /** How far it is from the present table. */
  readonly points: number;
}

export interface Objective {
  score(values: Values): number;
  readonly target: number;
  readonly tolerance: number;
  /** The tables to solve in each ring. */
  readonly breadth: number;
  /** A further test that an answer must pass. */
  accepts(values: Values): boolean;
}

/** The walk starts this many points a cell short of where an even change would pass the target. */
const RUN_UP = 3;
/** Rings past that even change, in which steps both ways may still close a gap. */
const SPARE_RINGS = 3;

/** While even the next best table is foretold to miss by this, in log odds, a few a ring will do. */
const FAR = 0.4;
const FAR_BREADTH = 3;

const missOf = (trial: Trial, { target }: Objective): number => Math.abs(trial.score - target);

const hits = (trial: Trial, objective: Objective): boolean =>
  missOf(trial, objective) <= objective.tolerance && objective.accepts(trial.values);

function attempt({ cells }: SearchSpace, values: Values, objective: Objective): Trial {
  const points = sum(cells.map(({ value }, index) => Math.abs(at(values, index) - value)));
  return { values, score: objective.score(values), points };
}

const presentOf = ({ cells }: SearchSpace): Values => cells.map(({ value }) => value);

/** The table that goes furthest toward the target, with no cell moved by more than `reach`. */
export function furthest(space: SearchSpace, objective: Objective, reach = Infinity): Trial {
  const way = Math.sign(objective.target - objective.score(presentOf(space)));
  const confined = confine(space, () => reach);
  return attempt(space, extremeOf(confined, way), objective);
}

/** The least that some cell must move for the target to come in reach; null if it never does. */
export function reachNeeded(space: SearchSpace, objective: Objective): number | null {
  const way = Math.sign(objective.target - objective.score(presentOf(space)));
  const suffices = (reach: number): boolean =>
    way * (objective.target - furthest(space, objective, reach).score) <= objective.tolerance;
  const widest = Math.max(...space.most.map((most, index) => most - at(space.least, index)));
  let [short, enough] = [0, 1];
  for (; !suffices(enough); [short, enough] = [enough, 2 * enough]) {
    if (enough >= widest) return null;
  }
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    if (suffices(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}

/** On this scale, the effects of changes to different cells come near to adding up. */
const logOdds = (score: number): number => Math.log((score + 1e-9) / (1 - score + 1e-9));

/** What a cell that has not been tried is taken to do: enough that it soon is. */
const UNTRIED_EFFECT = 0.3;

interface Step {
  readonly parent: Trial;
  readonly cell: number;
  readonly move: number;
  readonly values: Values;
}

/** Every table solved on the way to the first ring with a hit, or else to ring `last`. */
export function search(space: SearchSpace, objective: Objective, last = Infinity): Trial[] {
  const reach = reachNeeded(space, objective);
  if (reach === null) return [furthest(space, objective)];
  const even = furthest(space, objective, reach);
  const start = furthest(space, objective, Math.max(0, reach - RUN_UP));
  const effects = space.cells.map((cell) => strengthens(cell) * UNTRIED_EFFECT);
  const aim = logOdds(objective.target);
  const promise = ({ parent, cell, move }: Step): number =>
    -Math.abs(logOdds(parent.score) + move * at(effects, cell) - aim);

  const trials = [even, start];
  let ring = [start];
  for (let points = start.points; points < Math.min(last, even.points + SPARE_RINGS); points++) {
    if (ring.some((trial) => hits(trial, objective))) break;
    const steps = stepsOut(space, ring);
    ring = [];
    while (steps.length > 0 && ring.length < objective.breadth) {
      const step = at(steps.splice(indexOfBest(steps, promise), 1), 0);
      if (ring.length >= FAR_BREADTH && -promise(step) > FAR) break;
      const trial = attempt(space, step.values, objective);
      effects[step.cell] = step.move * (logOdds(trial.score) - logOdds(step.parent.score));
      ring.push(trial);
    }
    trials.push(...ring);
  }
  const best = bestFirst(trials, objective)[0];
  return best ? [trim(space, best, objective), ...trials] : trials;
}

/** The hits: smallest change first, and then nearest the target. */
export const bestFirst = (trials: readonly Trial[], objective: Objective): Trial[] =>
  trials
    .filter((trial) => hits(trial, objective))
    .sort((a, b) => a.points - b.points || missOf(a, objective) - missOf(b, objective));

export const nearestOf = (trials: readonly Trial[], objective: Objective): Trial =>
  at(
    trials,
    indexOfBest(trials, (trial) => -missOf(trial, objective)),
  );

/** Takes back each point of a hit's change that it can do without. */
export function trim(space: SearchSpace, hit: Trial, objective: Objective): Trial {
  for (const [cell, { value }] of space.cells.entries()) {
    const moved = Math.sign(at(hit.values, cell) - value);
    const values = hit.values.with(cell, at(hit.values, cell) - moved);
    if (moved === 0 || !allows(space, values)) continue;
    const smaller = attempt(space, values, objective);
    if (hits(smaller, objective)) return trim(space, smaller, objective);
  }
  return hit;
}

/** Each allowed table that is one point further out than a table of the ring. */
function stepsOut(space: SearchSpace, ring: readonly Trial[]): Step[] {
  const steps = new Map<string, Step>();
  for (const parent of ring) {
    space.cells.forEach(({ value }, cell) => {
      const moved = Math.sign(at(parent.values, cell) - value);
      for (const move of moved === 0 ? [1, -1] : [moved]) {
        const values = parent.values.with(cell, at(parent.values, cell) + move);
        const key = values.join();
        if (!steps.has(key) && allows(space, values))
          steps.set(key, { parent, cell, move, values });
      }
    });
  }
  return [...steps.values()];
}
