import { within } from '../../core/errors.ts';
import { at, indexOfBest } from '../../core/lists.ts';
import { parseShape, wholeNumber } from '../../core/shapes.ts';
import { counted, finePercent } from '../../core/wording.ts';
import { type Arena, openArena, weaponNamed } from './arena.ts';
import { rowsOf, valuesOf, withValues } from './cells.ts';
import { type Gauge, gaugeFor } from './gauge.ts';
import { checkShare } from './goal.ts';
import type { Goal, Host, TuneJob, Weapon } from './jobs.ts';
import { confine, type Leeway, leewayOf, lockedCells } from './leeway.ts';
import { propose } from './proposal.ts';
import type { Proposal, Tuning } from './results.ts';
import { furthest, hits, missOf, type Quest, reachNeeded, search, type Trial } from './search.ts';

const MOST_ANSWERS = 10;

/** Finds the smallest changes to a weapon's table that bring it to a target score. */
export function tune(job: TuneJob, host: Host = {}): Tuning {
  const { onProgress, scores = new Map() } = host;
  const arena = openArena(job.terms, { scores });
  const { name, table } = weaponNamed(job.weapon, arena.weapons);
  const locked = lockedCells(table, job.locks ?? []);
  const wanted = answersWanted(job);
  const gauge = gaugeFor(arena, name, job.yardstick, { scores });
  const quest = questFor(name, table, gauge, job);
  const { target, tolerance } = quest;
  const start = { table, score: gauge.score(table, name) };
  const { exact, assumes } = gauge;
  const tuning = { weapon: name, start, target, tolerance, exact, assumes };
  const goal = goalInWords(quest);
  const offer = ({ values, score }: Trial): Proposal =>
    propose(table, withValues(table, values), score);

  if (Math.abs(start.score - target) <= tolerance) {
    const message = `${name} already scores ${finePercent(start.score)}, which is ${goal}.`;
    return { ...tuning, reached: true, answers: [propose(table, table, start.score)], message };
  }

  const { leeway, mayLevel } = leewayFor(table, arena, locked, quest);
  if (reachNeeded(leeway, quest) === null) {
    const limit = furthest(leeway, quest);
    const message =
      `${name} cannot come ${goal}. At its ${target > start.score ? 'strongest' : 'weakest'} ` +
      `it scores ${finePercent(limit.score)}. ` +
      (locked.size > 0 ? 'Unlock a cell, or change the target.' : 'Change the target.');
    return { ...tuning, reached: false, answers: [offer(limit)], message };
  }

  const rows = rowsOf(table);
  const approaches = [
    leeway,
    gently(leeway, quest),
    ...rows.map((only) => confine(leeway, ({ row }) => (row === only ? Infinity : 0))),
  ];
  const trials = approaches.flatMap((approach, index) => {
    const found = search(approach, quest);
    onProgress?.((index + 1) / approaches.length);
    return found;
  });
  const answers = unlike(bestFirst(trials, quest).map(offer)).slice(0, wanted);
  if (answers.length === 0) {
    const nearest = nearestOf(trials, quest);
    const message =
      `No table was found ${goal}: whole numbers move the score in larger steps. ` +
      `The nearest scores ${finePercent(nearest.score)}.`;
    return { ...tuning, reached: false, answers: [offer(nearest)], message };
  }
  const message =
    `${name} scores ${finePercent(start.score)}. The smallest change found that brings it ${goal} ` +
    `is ${counted(at(answers, 0).points, 'point')}.` +
    (mayLevel ? ' That is out of reach unless a row levels off where it rose.' : '');
  return { ...tuning, reached: true, answers, message };
}

export const answersWanted = ({ answers = 3 }: Pick<TuneJob, 'answers'>): number =>
  within(['answers'], () => parseShape(wholeNumber(1, MOST_ANSWERS), answers));

export const goalInWords = ({ target, tolerance }: Quest): string =>
  `between ${finePercent(Math.max(0, target - tolerance))} and ${finePercent(Math.min(1, target + tolerance))}`;

/** What a search for tables like this one aims at, and how widely it can afford to look. */
export function questFor(name: string, table: Weapon, gauge: Gauge, goal: Goal): Quest {
  const known = new Map<string, number>();
  const isQuick = gauge.exact && !('cost' in table);
  return {
    target: goal.target === undefined ? gauge.par() : checkShare('target', goal.target),
    tolerance: checkShare('tolerance', goal.tolerance ?? (gauge.exact ? 0.01 : 0.02)),
    breadth: isQuick ? 12 : 2,
    score(values) {
      const score = known.get(values.join()) ?? gauge.score(withValues(table, values), name);
      known.set(values.join(), score);
      return score;
    },
  };
}

/** Rows keep every rise, unless only levelling some off brings the target in reach. */
export function leewayFor(
  table: Weapon,
  { sample }: Arena,
  locked: ReadonlySet<string>,
  quest: Quest,
): { leeway: Leeway; mayLevel: boolean } {
  const mayLevel =
    reachNeeded(leewayOf(table, sample, { locked, mayLevel: false }), quest) === null;
  return { leeway: leewayOf(table, sample, { locked, mayLevel }), mayLevel };
}

/** No cell moves further than some cell must, so a change is spread out and keeps the shape. */
export function gently(leeway: Leeway, quest: Quest): Leeway {
  const reach = reachNeeded(leeway, quest) ?? Infinity;
  return confine(leeway, () => reach);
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

/** Keeps a proposal only if no more than half of its change is shared with any kept before it. */
export function unlike(proposals: readonly Proposal[]): Proposal[] {
  const kept: Proposal[] = [];
  for (const proposal of proposals) {
    const values = valuesOf(proposal.table);
    const differs = ({ table, points }: Proposal): boolean => {
      const apart = valuesOf(table).reduce(
        (total, value, index) => total + Math.abs(value - at(values, index)),
        0,
      );
      // Two changes of p and q points that share s points are p + q - 2s apart.
      const shared = (points + proposal.points - apart) / 2;
      return apart > 0 && shared <= Math.min(points, proposal.points) / 2;
    };
    if (kept.every(differs)) kept.push(proposal);
  }
  return kept;
}
