import { InputError } from '../../../core/errors.ts';
import { mean } from '../../../core/lists.ts';
import { listed } from '../../../core/wording.ts';
import { type Arena, openArena } from '../arena.ts';
import { matchupsOf } from '../assess/scorer.ts';
import { duelVerdict, standingOf } from '../assess/verdict.ts';
import type { AssessClassesJob, ClassYardstick, Host } from '../jobs.ts';
import type { ClassAssessment, ClassReport } from '../results.ts';
import { classEntrant, type Entrant, entrantNamed } from '../weapons/entrants.ts';
import { type Career, careersAt, levelsIn, parseCareer } from './careers.ts';

/** Those whom a class meets at a level: the chosen opponents, or else the other classes there. */
export function rivalsOf(
  career: Career,
  arena: Arena,
  { opponents = [] }: ClassYardstick,
): Entrant[] {
  if (opponents.length > 0) return opponents.map((name) => entrantNamed(name, arena));
  return careersAt(career.level, arena.characters)
    .filter(({ name }) => name !== career.name)
    .map((other) => classEntrant(other, arena));
}

/** What a class's scores assume, as two sentences. Read it after the duels. */
export function classAssumptions(arena: Arena, { opponents = [] }: ClassYardstick): string {
  const chosen = opponents.map((name) => entrantNamed(name, arena).name);
  const against = listed(chosen) || 'every other class of the same level';
  return (
    `Duels against ${against}, solved for ${arena.conditions}. ` +
    'A duel does not show what a class does for its friends.'
  );
}

/** Ranks the classes level by level, and gives a verdict on each that is asked about. */
export function assessClasses(job: AssessClassesJob, host: Host = {}): ClassAssessment {
  const arena = openArena(job.terms, host);
  const { characters } = arena;
  const names = job.classes?.length ? job.classes : Object.keys(characters.classes ?? {});
  const asked = names.map((name) => parseCareer(name, characters));
  const isAsked = (career: Career): boolean =>
    asked.some((one) => one.name === career.name && (one.level ?? career.level) === career.level);
  const levels = levelsIn(characters).filter((level) => careersAt(level, characters).some(isAsked));
  const field = levels
    .flatMap((level) => careersAt(level, characters))
    .map((career) => ({ career, rivals: rivalsOf(career, arena, job) }))
    .filter(({ rivals }) => rivals.length > 0);
  if (field.length === 0) {
    throw new InputError('A class is ranked among others of its level, and there are none.');
  }
  const rivals = field.flatMap((one) => one.rivals);
  // In a round robin, one duel gives two scores.
  const duels = rivals.length / (job.opponents?.length ? 1 : 2);
  arena.size(
    field.map(({ career }) => classEntrant(career, arena)),
    rivals,
    duels,
  );

  const scored = field.map(({ career, rivals }, index) => {
    const matchups = matchupsOf(classEntrant(career, arena), rivals, arena);
    host.onProgress?.((index + 1) / field.length);
    return { ...career, matchups, score: mean(matchups.map(({ score }) => score)) };
  });
  const ranking = scored
    .map(({ name, level, score }) => ({ name, level, score }))
    .sort((a, b) => a.level - b.level || b.score - a.score);
  const reports = scored.filter(isAsked).map((one): ClassReport => {
    const peers = scored.filter(({ level }) => level === one.level);
    return {
      ...one,
      par: 0.5,
      rank: 1 + peers.filter(({ score }) => score > one.score).length,
      standing: standingOf(one.score, 0.5),
      verdict: duelVerdict(one.matchups, true),
    };
  });
  return { reports, ranking, exact: arena.exact, assumes: classAssumptions(arena, job) };
}
