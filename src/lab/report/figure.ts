/** Figures that may be sampled, and how far luck may have moved them. */
import { at, sum } from '../../core/lists.ts';
import { FALSE_ALARM } from './thresholds.ts';

export interface Figure {
  readonly value: number;
  /** What each fight added to the sampled part of it. Fight N of every bout rolls the same dice. */
  readonly byFight?: ArrayLike<number> | undefined;
}

export const isExact = ({ byFight }: Figure): boolean => byFight === undefined;

/** A weighted sum. It is taken fight by fight, so that luck which its terms share cancels. */
export function combined(terms: readonly (readonly [weight: number, Figure])[]): Figure {
  const value = sum(terms.map(([weight, figure]) => weight * figure.value));
  let total: Float64Array | undefined;
  for (const [weight, { byFight }] of terms) {
    if (byFight === undefined) continue;
    total ??= new Float64Array(byFight.length);
    for (let fight = 0; fight < total.length; fight++)
      total[fight] = at(total, fight) + weight * at(byFight, fight);
  }
  return { value, byFight: total };
}

export const meanOf = (figures: readonly Figure[]): Figure =>
  combined(figures.map((figure) => [1 / figures.length, figure]));

/** The foe's score. */
export const reversed = (score: Figure): Figure =>
  combined([
    [1, { value: 1 }],
    [-1, score],
  ]);

/** What a score gains over that of like fighters. */
export const gainOf = (score: Figure): Figure => ({ ...score, value: score.value - 0.5 });

/**
 * How many standard errors luck may give any of so many figures, either way. It is Bonferroni's
 * correction, with the normal tail bounded by `exp(-z²/2) / 2`.
 */
export const luckAmong = (tried: number): number =>
  Math.sqrt(2 * Math.log(Math.max(1, tried) / FALSE_ALARM));

/** How far from the truth luck may have left one figure, of so many that were tried. */
export function marginOf({ byFight }: Figure, tried: number): number {
  if (byFight === undefined) return 0;
  const values = Array.from(byFight);
  const { length } = values;
  const centre = sum(values) / length;
  // Fights that all went one way prove no certainty.
  const squares = Math.max(1, sum(values.map((value) => (value - centre) ** 2)));
  return (luckAmong(tried) * Math.sqrt(squares)) / length;
}

/** Whether a score is above another by more than luck, and by enough to show. */
export const surelyBeats = (score: Figure, other: number, tried: number): boolean =>
  score.value - marginOf(score, tried) > other + 0.005;
