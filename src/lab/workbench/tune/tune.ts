import { within } from '../../../core/errors.ts';
import { at, indexOfBest, sum } from '../../../core/lists.ts';
import { parseShape, wholeNumber } from '../../../core/shapes.ts';
import { counted, finePercent } from '../../../core/wording.ts';
import { type Arena, openArena } from '../arena.ts';
import { type Scorer, scorerFor } from '../assess/scorer.ts';
import { GAME_TOOLS } from '../games.ts';
import type { Goal, Host, TuneJob, Weapon } from '../jobs.ts';
import type { Proposal, Tuning } from '../results.ts';
import { type Cell, cellsOf, withValues } from '../weapons/cells.ts';
import { weaponNamed } from '../weapons/entrants.ts';
import { checkShare, goalInWords } from './goal.ts';
import { propose } from './proposal.ts';
import {
  bestFirst,
  furthest,
  nearestOf,
  type Objective,
  reachNeeded,
  search,
  type Trial,
  trim,
} from './search.ts';
import { confine, lockedCells, type SearchSpace, searchSpaceOf } from './search-space.ts';

const MOST_ANSWERS = 10;
const USUAL_TOLERANCE = 0.02;
/** Only the first answer has to be the smallest, so the others are sought less widely. */
const SIDE_BREADTH = 4;
const SPARE_POINTS = 4;
/** About the fewest tables that a search scores, by which it is sized. */
export const TABLES_TRIED = 20;
/** The tables solved in each ring: as many as these duels pay for, within the two bounds. */
const RING = { duels: 100, fewest: 3, most: 12 };

/** Finds the smallest changes to a weapon's table that bring it to a target score. */
export function tune(job: TuneJob, host: Host = {}): Tuning {
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { ...host, scores });
  const { description } = arena;
  const { name, table } = weaponNamed(job.weapon, arena.weapons);
  const locked = lockedCells(cellsOf(description, table), job.locks ?? []);
  const wanted = answersWanted(job);
  const scorer = scorerFor(arena, name, job.yardstick, { scores });
  scorer.size?.([table], TABLES_TRIED);
  const objective = objectiveFor(arena, name, table, scorer, job);
  const { target, tolerance } = objective;
  const start = { table, score: scorer.score(table, name) };
  // The search may yet meet a duel that has to be simulated.
  const tuning = {
    weapon: name,
    start,
    target,
    tolerance,
    get exact() {
      return scorer.exact;
    },
    get assumes() {
      return scorer.assumes;
    },
  };
  const goal = goalInWords(objective);
  const offer = ({ values, score }: Trial): Proposal =>
    propose(description, table, withValues(description, table, values), score);

  if (Math.abs(start.score - target) <= tolerance) {
    const message = `${name} already scores ${finePercent(start.score)}, which is ${goal}.`;
    return {
      ...tuning,
      reached: true,
      answers: [propose(description, table, table, start.score)],
      message,
    };
  }

  const { space, mayLevel, trials } = searchInShape(table, arena, locked, objective);
  if (reachNeeded(space, objective) === null) {
    const limit = furthest(space, objective);
    const message =
      `${name} cannot come ${goal}. At its ${target > start.score ? 'strongest' : 'weakest'} ` +
      `it scores ${finePercent(limit.score)}. ` +
      (locked.size > 0 ? 'Unlock a cell, or change the target.' : 'Change the target.');
    return { ...tuning, reached: false, answers: [offer(limit)], message };
  }

  const [first] = bestFirst(trials, objective);
  const approaches = otherApproaches(space, objective, first);
  const narrow = { ...objective, breadth: Math.min(objective.breadth, SIDE_BREADTH) };
  // An answer several times the size of the first is no real alternative.
  const last = first ? 2 * first.points + SPARE_POINTS : Infinity;
  for (const [index, approach] of approaches.entries()) {
    onProgress?.((index + 2) / (approaches.length + 2));
    if (choose(space, trials, objective, wanted).length === wanted) break;
    trials.push(...search(approach, narrow, last));
  }
  const answers = choose(space, trials, objective, wanted).map(offer);
  if (answers.length === 0) {
    const nearest = nearestOf(trials, objective);
    const message =
      `No table was found ${goal}: whole numbers move the score in larger steps. ` +
      `The nearest scores ${finePercent(nearest.score)}.`;
    return { ...tuning, reached: false, answers: [offer(nearest)], message };
  }
  const message =
    `${name} scores ${finePercent(start.score)}. The smallest change found that brings it ${goal} ` +
    `is ${counted(at(answers, 0).points, 'point')}.` +
    (answers.length === 1 && wanted > 1 ? ' No really different answer was found.' : '') +
    (mayLevel ? ' To get there, a row may level off where it rose.' : '');
  return { ...tuning, reached: true, answers, message };
}

/** Ways to another answer: a little everywhere, one row alone, or less of what the first did. */
function otherApproaches(
  space: SearchSpace,
  objective: Objective,
  first: Trial | undefined,
): SearchSpace[] {
  const { cells } = space;
  const moveOf = (cell: Cell): number =>
    Math.abs((first?.values[cells.indexOf(cell)] ?? cell.value) - cell.value);
  const busiest = at(cells, indexOfBest(cells, moveOf));
  const rows = [...new Set(cells.map(({ row }) => row))];
  return [
    gently(space, objective),
    ...rows.map((only) => confine(space, ({ row }) => (row === only ? Infinity : 0))),
    confine(space, (cell) => (cell === busiest ? 0 : Infinity)),
    confine(space, (cell) => (moveOf(cell) === 0 ? Infinity : Math.floor(moveOf(cell) / 2))),
  ];
}

export const answersWanted = ({ answers = 3 }: Pick<TuneJob, 'answers'>): number =>
  within(['answers'], () => parseShape(wholeNumber(1, MOST_ANSWERS), answers));

/** What a search for tables like this one aims at, and how widely it can afford to look. */
export function objectiveFor(
  { ruleset, description }: Arena,
  name: string,
  table: Weapon,
  scorer: Scorer,
  goal: Goal,
): Objective {
  const known = new Map<string, number>();
  const cells = cellsOf(description, table);
  const isQuick = scorer.exact && !GAME_TOOLS.get(ruleset.id)?.slow;
  const affordable = isQuick ? Math.floor(RING.duels / scorer.fights) : 0;
  return {
    target: goal.target === undefined ? scorer.par(name) : checkShare('target', goal.target),
    tolerance: checkShare('tolerance', goal.tolerance ?? USUAL_TOLERANCE),
    breadth: Math.min(RING.most, Math.max(RING.fewest, affordable)),
    // A wall that hurts nobody scores 0.5 too, by drawing every fight.
    accepts: (values) =>
      cells.every(({ row }) => !row.harms) ||
      cells.some(({ row }, cell) => row.harms && at(values, cell) > 0),
    score(values) {
      const score =
        known.get(values.join()) ?? scorer.score(withValues(description, table, values), name);
      known.set(values.join(), score);
      return score;
    },
  };
}

/** Searches with every rise of a row kept, and lets rows level off only if that finds nothing. */
export function searchInShape(
  table: Weapon,
  arena: Arena,
  locked: ReadonlySet<string>,
  objective: Objective,
  narrow: (space: SearchSpace, objective: Objective) => SearchSpace = (space) => space,
): { space: SearchSpace; mayLevel: boolean; trials: Trial[] } {
  const attempt = (mayLevel: boolean): ReturnType<typeof searchInShape> => {
    const space = searchSpaceOf(table, arena, { locked, mayLevel });
    return { space, mayLevel, trials: search(narrow(space, objective), objective) };
  };
  const strict = attempt(false);
  return bestFirst(strict.trials, objective).length > 0 ? strict : attempt(true);
}

/** No cell moves further than some cell must, so a change is spread out and keeps the shape. */
export function gently(space: SearchSpace, objective: Objective): SearchSpace {
  const reach = reachNeeded(space, objective) ?? Infinity;
  return confine(space, () => reach);
}

/** Whether at least a third of the smaller of two changes is no part of the other. */
function differs(first: Trial, second: Trial): boolean {
  const apart = sum(first.values.map((value, cell) => Math.abs(value - at(second.values, cell))));
  // Two changes of p and q points that share s points are p + q - 2s apart.
  const shared = (first.points + second.points - apart) / 2;
  return apart > 0 && 3 * shared <= 2 * Math.min(first.points, second.points);
}

/** The smallest hits that really differ from one another, with no point that they can spare. */
export function choose(
  space: SearchSpace,
  trials: readonly Trial[],
  objective: Objective,
  wanted: number,
): Trial[] {
  const kept: Trial[] = [];
  const isNew = (trial: Trial): boolean => kept.every((other) => differs(trial, other));
  for (const hit of bestFirst(trials, objective)) {
    if (kept.length === wanted || !isNew(hit)) continue;
    const trimmed = trim(space, hit, objective);
    if (isNew(trimmed)) kept.push(trimmed);
  }
  return bestFirst(kept, objective);
}
