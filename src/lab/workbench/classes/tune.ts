import type { Level } from '../../../core/character.ts';
import { InputError, unlessRefused } from '../../../core/errors.ts';
import { at, indexOfBest, mean, range } from '../../../core/lists.ts';
import { resolveName } from '../../../core/names.ts';
import { finePercent, listed } from '../../../core/wording.ts';
import { type Arena, openArena } from '../arena.ts';
import { FAIR_MARGIN } from '../assess/verdict.ts';
import type { Host, TuneClassJob } from '../jobs.ts';
import type { ClassTuning, LevelTuning } from '../results.ts';
import { checkShare, goalInWords, type Mark } from '../tune/goal.ts';
import { classEntrant } from '../weapons/entrants.ts';
import { classAssumptions, rivalsOf } from './assess.ts';
import { careerOf, classNamed } from './careers.ts';
import { type LevelNumber, numbersOf } from './numbers.ts';
import { stepsTo } from './steps.ts';

/** A level's HP moves by up to this many times the baseline fighter's. */
const MOST_HP_FACTOR = 3;
/** Any other number is worth several HP a point, and moves by up to this. */
const MOST_OTHER_STEPS = 3;
/** About how many versions of a level a search scores, by which it is sized. */
const LEVELS_TRIED = 6;
/** A change that cannot reach the target is offered only if it comes this much nearer. */
const LEAST_GAIN = 0.02;

/** A version of one level, and how many points it lies from the one that was given. */
interface Trial {
  readonly gives: Level;
  readonly score: number;
  readonly points: number;
}

/** One level to be tuned. */
interface Search extends Mark {
  readonly arena: Arena;
  readonly isFirst: boolean;
  readonly locked: readonly string[];
  /** Undefined for a version that the rules refuse, such as one that leaves no HP. */
  scoreOf(gives: Level): number | undefined;
}

const missOf = ({ score }: Trial, { target }: Mark): number => Math.abs(score - target);
const hits = (trial: Trial, mark: Mark): boolean => missOf(trial, mark) <= mark.tolerance;

/** Every version that is scored on the way to the target, as one number moves by up to `most`. */
function along(number: LevelNumber, from: Trial, most: number, search: Search): Trial[] {
  const sign = Math.sign(search.target - from.score);
  // Only a first level may take HP away, as a frail class's does. No gain becomes a loss otherwise.
  const mayLose = search.isFirst && number.key === 'hp';
  const room = sign > 0 || mayLose ? most : Math.min(most, Math.max(0, number.value));
  const trials: Trial[] = [];
  stepsTo(search.target - sign * search.tolerance, from.score, room, (steps) => {
    const gives = number.set(from.gives, number.value + sign * steps);
    const score = search.scoreOf(gives);
    if (score !== undefined) trials.push({ gives, score, points: from.points + steps });
    return score;
  });
  return trials;
}

/** The smallest change to one number that hits, or else to two; or else the nearest miss. */
function bestVersion(start: Trial, search: Search): Trial {
  if (hits(start, search)) return start;
  const { description, hp } = search.arena;
  const numbers = numbersOf(description, start.gives).filter(
    ({ key }) => !search.locked.includes(key),
  );
  const trials: Trial[] = [];
  const smallestHit = (): Trial | undefined =>
    trials.filter((trial) => hits(trial, search)).sort((a, b) => a.points - b.points)[0];
  const nearestOf = (some: readonly Trial[]): Trial =>
    at(
      some,
      indexOfBest(some, (trial) => -missOf(trial, search)),
    );
  const move = (number: LevelNumber, from: Trial): Trial => {
    const most = number.key === 'hp' ? MOST_HP_FACTOR * hp : MOST_OTHER_STEPS;
    const smaller = (smallestHit()?.points ?? Infinity) - from.points - 1;
    const tried = along(number, from, Math.min(most, smaller), search);
    trials.push(...tried);
    return nearestOf([from, ...tried]);
  };
  const moved = numbers.map((number) => move(number, start));
  // HP is the finest step that there is, so it makes up what another number leaves.
  const [first] = numbers;
  if (first?.key === 'hp' && !smallestHit()) {
    for (const from of moved.slice(1)) if (from !== start) move(first, from);
  }
  const nearest = nearestOf([start, ...trials]);
  const isWorthIt = missOf(start, search) - missOf(nearest, search) >= LEAST_GAIN;
  return smallestHit() ?? (isWorthIt ? nearest : start);
}

/** Such as `1 HP at level 1, not 6`. */
function changesInWords({ description }: Arena, level: number, old: Level, gives: Level): string[] {
  const after = numbersOf(description, gives);
  return numbersOf(description, old).flatMap(({ key, noun, value }) => {
    const now = after.find((number) => number.key === key)?.value ?? 0;
    return now === value ? [] : `${now} ${noun} at level ${level}, not ${value}`;
  });
}

function outcomeInWords(name: string, scores: readonly LevelTuning[], mark: Mark): string {
  const goal = goalInWords(mark);
  const missed = scores.filter(({ reached }) => !reached);
  if (missed.length > 0) {
    const left = missed.map(({ level, after }) => `${finePercent(after)} at level ${level}`);
    return (
      `No change was found that brings ${name} ${goal} at every level: it is left with ` +
      `${listed(left)}. Try changing its abilities or its weapons.`
    );
  }
  const figures = listed(
    scores.map(({ level, after }) => `${finePercent(after)} at level ${level}`),
  );
  const isAsItWas = scores.every(({ before, after }) => before === after);
  return `${name} ${isAsItWas ? 'already' : 'then'} scores ${figures}, which is ${goal}.`;
}

/**
 * Finds the smallest change to the plain numbers of a class's levels that makes it fair. Levels add
 * up, so each is tuned after those before it, and a level that is not asked for moves with them.
 */
export function tuneClass(job: TuneClassJob, host: Host = {}): ClassTuning {
  const { onProgress, scores = new Map() } = host;
  const { terms } = job;
  const arena = openArena(terms, { ...host, scores });
  const { name, levels: given } = classNamed(job.name, terms);
  const mark = {
    target: checkShare('target', job.target ?? 0.5),
    tolerance: checkShare('tolerance', job.tolerance ?? FAIR_MARGIN),
  };
  const keys = new Set(
    given.flatMap((level) => numbersOf(arena.description, level).map(({ key }) => key)),
  );
  const locked = (job.locks ?? []).map((lock) => resolveName('number', lock, [...keys]));
  const stages = [...new Set(job.levels?.length ? job.levels : range(1, given.length))]
    .sort((a, b) => a - b)
    .map((level) => careerOf(name, level, terms))
    .map((career) => ({
      level: career.level,
      entrant: classEntrant(career, arena),
      rivals: rivalsOf(career, arena, job),
    }))
    .filter(({ rivals }) => rivals.length > 0);
  if (stages.length === 0) {
    throw new InputError(
      `${name} is tuned against other classes of its level, and there are none.`,
    );
  }
  const everyRival = stages.flatMap(({ rivals }) => rivals);
  arena.size(
    stages.map(({ entrant }) => entrant),
    everyRival,
    LEVELS_TRIED * everyRival.length,
  );

  let levels = given;
  const changes: string[] = [];
  const tuned = stages.map(({ level, entrant, rivals }, index): LevelTuning => {
    let tried = 0;
    const scoreWith = (version: readonly Level[]): number => {
      onProgress?.((index + 1 - LEVELS_TRIED / (LEVELS_TRIED + 2 * tried++)) / stages.length);
      const classes = { ...terms.classes, [name]: version };
      return mean(rivals.map((rival) => arena.duel(entrant, rival, classes)));
    };
    const scoreOf = (gives: Level): number | undefined => {
      const score = unlessRefused(() => scoreWith(levels.with(level - 1, gives)));
      return score instanceof InputError ? undefined : score;
    };
    const before = scoreWith(given);
    const start = { gives: at(levels, level - 1), score: scoreWith(levels), points: 0 };
    const best = bestVersion(start, { ...mark, arena, locked, isFirst: level === 1, scoreOf });
    levels = levels.with(level - 1, best.gives);
    changes.push(...changesInWords(arena, level, start.gives, best.gives));
    return { level, before, after: best.score, reached: hits(best, mark) };
  });
  return {
    name,
    levels,
    changed: changes.length > 0,
    summary: changes.length > 0 ? `${name} gains ${changes.join('; ')}.` : 'No change.',
    scores: tuned,
    ...mark,
    reached: tuned.every(({ reached }) => reached),
    message: outcomeInWords(name, tuned, mark),
    exact: arena.exact,
    assumes: classAssumptions(arena, job),
  };
}
