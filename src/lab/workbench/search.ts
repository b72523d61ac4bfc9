import { at, indexOfBest, sum } from '../../core/lists.ts';
import { allows, confine, extremeOf, type Leeway, strengthens, type Values } from './leeway.ts';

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

export interface Quest {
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

const missOf = (trial: Trial, { target }: Quest): number => Math.abs(trial.score - target);

const hits = (trial: Trial, quest: Quest): boolean =>
  missOf(trial, quest) <= quest.tolerance && quest.accepts(trial.values);

function attempt({ cells }: Leeway, values: Values, quest: Quest): Trial {
  const points = sum(cells.map(({ value }, index) => Math.abs(at(values, index) - value)));
  return { values, score: quest.score(values), points };
}

const presentOf = ({ cells }: Leeway): Values => cells.map(({ value }) => value);

/** The table that goes furthest toward the target, with no cell moved by more than `reach`. */
export function furthest(leeway: Leeway, quest: Quest, reach = Infinity): Trial {
  const way = Math.sign(quest.target - quest.score(presentOf(leeway)));
  const confined = confine(leeway, () => reach);
  return attempt(leeway, extremeOf(confined, way), quest);
}

/** The least that some cell must move for the target to come in reach; null if it never does. */
export function reachNeeded(leeway: Leeway, quest: Quest): number | null {
  const way = Math.sign(quest.target - quest.score(presentOf(leeway)));
  const suffices = (reach: number): boolean =>
    way * (quest.target - furthest(leeway, quest, reach).score) <= quest.tolerance;
  const widest = Math.max(...leeway.most.map((most, index) => most - at(leeway.least, index)));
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
export function search(leeway: Leeway, quest: Quest, last = Infinity): Trial[] {
  const reach = reachNeeded(leeway, quest);
  if (reach === null) return [furthest(leeway, quest)];
  const even = furthest(leeway, quest, reach);
  const start = furthest(leeway, quest, Math.max(0, reach - RUN_UP));
  const effects = leeway.cells.map((cell) => strengthens(cell) * UNTRIED_EFFECT);
  const aim = logOdds(quest.target);
  const promise = ({ parent, cell, move }: Step): number =>
    -Math.abs(logOdds(parent.score) + move * at(effects, cell) - aim);

  const trials = [even, start];
  let ring = [start];
  for (let points = start.points; points < Math.min(last, even.points + SPARE_RINGS); points++) {
    if (ring.some((trial) => hits(trial, quest))) break;
    const steps = stepsOut(leeway, ring);
    ring = [];
    while (steps.length > 0 && ring.length < quest.breadth) {
      const step = at(steps.splice(indexOfBest(steps, promise), 1), 0);
      if (ring.length >= FAR_BREADTH && -promise(step) > FAR) break;
      const trial = attempt(leeway, step.values, quest);
      effects[step.cell] = step.move * (logOdds(trial.score) - logOdds(step.parent.score));
      ring.push(trial);
    }
    trials.push(...ring);
  }
  const best = bestFirst(trials, quest)[0];
  return best ? [trim(leeway, best, quest), ...trials] : trials;
}

/** The hits: smallest change first, and then nearest the target. */
export const bestFirst = (trials: readonly Trial[], quest: Quest): Trial[] =>
  trials
    .filter((trial) => hits(trial, quest))
    .sort((a, b) => a.points - b.points || missOf(a, quest) - missOf(b, quest));

export const nearestOf = (trials: readonly Trial[], quest: Quest): Trial =>
  at(
    trials,
    indexOfBest(trials, (trial) => -missOf(trial, quest)),
  );

/** Takes back each point of a hit's change that it can do without. */
export function trim(leeway: Leeway, hit: Trial, quest: Quest): Trial {
  for (const [cell, { value }] of leeway.cells.entries()) {
    const moved = Math.sign(at(hit.values, cell) - value);
    const values = hit.values.with(cell, at(hit.values, cell) - moved);
    if (moved === 0 || !allows(leeway, values)) continue;
    const smaller = attempt(leeway, values, quest);
    if (hits(smaller, quest)) return trim(leeway, smaller, quest);
  }
  return hit;
}

/** Each allowed table that is one point further out than a table of the ring. */
function stepsOut(leeway: Leeway, ring: readonly Trial[]): Step[] {
  const steps = new Map<string, Step>();
  for (const parent of ring) {
    leeway.cells.forEach(({ value }, cell) => {
      const moved = Math.sign(at(parent.values, cell) - value);
      for (const move of moved === 0 ? [1, -1] : [moved]) {
        const values = parent.values.with(cell, at(parent.values, cell) + move);
        const key = values.join();
        if (!steps.has(key) && allows(leeway, values))
          steps.set(key, { parent, cell, move, values });
      }
    });
  }
  return [...steps.values()];
}
