/** Matches that end in a draw or drag on. */
import { at, groupBy, median } from '../../core/lists.ts';
import { capitalized, counted, percent } from '../../core/wording.ts';
import { rulesInWords } from '../workbench/house-rules.ts';
import type { Course } from './bout.ts';
import { type Found, found, someOf } from './chapter.ts';
import { isExact, marginOf } from './figure.ts';
import { type GameUnderStudy, isMirror, showingOf } from './game.ts';
import { causeOf } from './stall-causes.ts';
import { STALL } from './thresholds.ts';
import type { Watched } from './tournament.ts';

/** If most duels are longer than this, they all drag on, and none of them is usual. */
const LONGEST_USUAL = 10;
const MOST_OTHERS = 4;

/** The usual length of a fight, for each HP that its fighters have, by the duels among weapons. */
export function paceOf(game: GameUnderStudy, duels: readonly Watched[]): number {
  const { hp } = game.arena;
  const rounds = median(duels.map(({ course }) => course.rounds.value));
  return Math.min(rounds, Math.max(LONGEST_USUAL, hp)) / hp;
}

/** How a match stalls. */
export interface Symptom {
  readonly words: string;
  readonly figure: string;
  readonly exact: boolean;
  /** How many times its threshold it is. */
  readonly size: number;
  readonly isGrave: boolean;
}

export function symptomOf(course: Course, usual: number, tried: number): Symptom | undefined {
  const { draws, rounds, tail } = course;
  const surelyDrawn = draws.value - marginOf(draws, tried);
  if (surelyDrawn >= STALL.draws) {
    const figure = percent(draws.value);
    const words = `${figure} of its fights end in a draw, or never end`;
    return {
      words,
      figure,
      exact: isExact(draws),
      size: 1 + draws.value / STALL.draws,
      isGrave: draws.value >= STALL.graveDraws,
    };
  }
  const isLong = rounds.value - marginOf(rounds, tried) >= STALL.length * usual;
  const hasTail = tail >= STALL.tail * usual;
  if (!isLong && !hasTail) return undefined;
  const figure = counted(Math.round(rounds.value), 'round');
  const longest = isLong ? '' : `, and a tenth of its fights last ${tail} or more`;
  const words = `it lasts ${figure} on average, where ${Math.round(usual)} is usual${longest}`;
  const size = rounds.value / usual / STALL.length;
  return {
    words,
    figure,
    exact: isLong && isExact(rounds),
    size,
    isGrave: rounds.value >= STALL.graveLength * usual,
  };
}

/**
 * Matches that stall for the same cause make one finding. It tells of one between unlike fighters, if
 * there is any: the one where stalling pays best, or else the worst.
 */
export function judgeStalls(
  game: GameUnderStudy,
  watched: readonly Watched[],
  pace: number,
): Found[] {
  const stalls = watched.flatMap((result) => {
    const usual = Math.max(1, pace * result.course.hp);
    const symptom = symptomOf(result.course, usual, watched.length);
    return symptom ? { result, usual, symptom, cause: causeOf(result) } : [];
  });
  stalls.sort(
    (a, b) =>
      Number(isMirror(a.result.pairing)) - Number(isMirror(b.result.pairing)) ||
      (b.cause.reward ?? 0) - (a.cause.reward ?? 0) ||
      b.symptom.size - a.symptom.size,
  );
  const { rules } = game.arena;
  const under = rules.length > 0 ? ` This is with ${rulesInWords(rules)}.` : '';
  return [...groupBy(stalls, ({ cause }) => cause.key).values()].map((alike) => {
    const { result, usual, symptom, cause } = at(alike, 0);
    const others = alike.slice(1).map((other) => other.result.pairing.title);
    const also =
      others.length > 0
        ? ` Other stalls with this cause: ${someOf(others, MOST_OTHERS).join('; ')}.`
        : '';
    // Few players would meet their very likes.
    const isGrave = alike.some((stall) => stall.symptom.isGrave && !isMirror(stall.result.pairing));
    return found({
      kind: 'stall',
      about: [
        ...new Set(
          alike.flatMap((stall) => [...stall.result.pairing.about, ...stall.cause.abilities]),
        ),
      ],
      subject: cause.key,
      grave: cause.reward !== undefined || isGrave,
      weight: cause.reward === undefined ? 0.15 : 0.6,
      headline: `${capitalized(result.pairing.title)} stalls`,
      detail: `${symptom.words}. ${cause.words}${under}${also}`,
      figure: symptom.figure,
      exact: symptom.exact,
      showing: showingOf(result.pairing),
      fight: result.scenario,
      remedy: { tune: 'options', usualRounds: usual },
    });
  });
}
