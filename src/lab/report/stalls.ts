/** Matches that end in a draw or drag on, and what makes them. */
import { at, groupBy, indexOfBest, median } from '../../core/lists.ts';
import { capitalized, counted, listed, percent } from '../../core/wording.ts';
import type { Course } from './bout.ts';
import { type Found, found, someOf } from './chapter.ts';
import { isExact, marginOf } from './figure.ts';
import { type GameUnderStudy, isMirror, showingOf } from './game.ts';
import { STALL } from './thresholds.ts';
import type { Watched } from './tournament.ts';

/** If most duels are longer than this, they all drag on, and none of them is usual. */
const LONGEST_USUAL = 10;
/** A pick causes a stall if it takes this share of a fighter's turns, and is not an attack. */
const HABITUAL = 0.4;
const MOST_OTHERS = 4;
/** Blows that take less than this share of a fighter's HP are too light to end a fight. */
const LIGHT_BLOW = 0.1;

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
  readonly draws: number;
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
      draws: surelyDrawn,
    };
  }
  const isLong = rounds.value - marginOf(rounds, tried) >= STALL.length * usual;
  const hasTail = tail >= STALL.tail * usual;
  if (!isLong && !hasTail) return undefined;
  const figure = counted(Math.round(rounds.value), 'round');
  const longest = isLong ? '' : `, and a tenth of its fights last ${tail} or more`;
  const words = `it lasts ${figure} on average, where ${Math.round(usual)} is usual${longest}`;
  const size = rounds.value / usual / STALL.length;
  return { words, figure, exact: isLong && isExact(rounds), size, draws: 0 };
}

interface Cause {
  /** The same for stalls that have one cause. */
  readonly key: string;
  readonly words: string;
  /** If a pick causes it, the score of the side that makes it. */
  readonly reward?: number;
}

function causeOf({ pairing, score, course: { habits, hp } }: Watched): Cause {
  const fighters = pairing.sides.flat();
  const idling = habits.choices.flatMap((counts, place) =>
    counts
      .filter(({ kind }) => kind === 'move' || kind === 'action')
      // A pick that is seldom on offer cannot be what fills the rounds.
      .map((count) => ({
        ...count,
        place,
        share: count.taken / Math.max(count.offered, habits.rounds / 2),
      })),
  );
  const habit = idling[indexOfBest(idling, ({ share }) => share)];
  if (habit && habit.share >= HABITUAL) {
    const { name, place, taken, offered } = habit;
    const by = at(fighters, place).name;
    const reward = place < pairing.sides[0].length ? score.value : 1 - score.value;
    const words = `The cause is ${name}, which ${by} picks ${percent(taken / offered)} of the times that it can, and so scores ${percent(reward)}.`;
    return { key: `pick ${name}`, words, reward };
  }
  const { attacks, lost, healed } = habits;
  if (healed > lost / 2) {
    const words = `No one pick causes it: healing gives back ${percent(Math.min(1, healed / lost))} of the damage.`;
    return { key: 'healing', words };
  }
  if (lost / attacks < LIGHT_BLOW * hp) {
    const words = `No pick causes it: an attack deals ${(lost / attacks).toFixed(1)} damage on average.`;
    return { key: 'light blows', words };
  }
  const perFight = Math.round(attacks / habits.fights);
  return {
    key: 'few attacks',
    words: `No one pick causes it: the attacks stop coming, after ${perFight} on average.`,
  };
}

/**
 * Matches that stall for the same cause make one finding. It tells of one between unlike fighters, if
 * there is any: the one where stalling pays best, or else the worst.
 */
export function judgeStalls(watched: readonly Watched[], pace: number): Found[] {
  const distinct = new Map(watched.map((result) => [JSON.stringify(result.scenario), result]));
  const stalls = [...distinct.values()].flatMap((result) => {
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
  return [...groupBy(stalls, ({ cause }) => cause.key).values()].map((alike) => {
    const { result, usual, symptom, cause } = at(alike, 0);
    const others = alike.slice(1).map((other) => other.result.pairing.title);
    const also =
      others.length > 0 ? ` The same holds for ${listed(someOf(others, MOST_OTHERS))}.` : '';
    // Few players would meet their very likes.
    const isOftenDrawn = alike.some(
      (stall) => stall.symptom.draws >= STALL.graveDraws && !isMirror(stall.result.pairing),
    );
    return found({
      kind: 'stall',
      about: [...new Set(alike.flatMap((stall) => stall.result.pairing.about))],
      subject: cause.key,
      grave: cause.reward !== undefined || isOftenDrawn,
      weight: cause.reward === undefined ? 0.15 : 0.6,
      headline: `${capitalized(result.pairing.title)} stalls`,
      detail: `${symptom.words}. ${cause.words}${also}`,
      figure: symptom.figure,
      exact: symptom.exact,
      showing: showingOf(result.pairing),
      fight: result.scenario,
      remedy: { tune: 'options', usualRounds: usual },
    });
  });
}
