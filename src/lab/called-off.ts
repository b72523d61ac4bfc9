/** How a figure owns up to the fights behind it that were called off. */
import { finePercent } from '../core/wording.ts';

/** A sentence to follow a figure, or none. `shares` has one for each sample that the figure rests on. */
export function calledOffNote(...shares: readonly number[]): string[] {
  const most = Math.max(0, ...shares);
  if (most === 0) return [];
  const share = shares.every((one) => one === most) ? '' : 'Up to ';
  return [
    `${share}${finePercent(most)} of the fights were going nowhere, and were called off as draws. Played on, they could move a chance by as much.`,
  ];
}

/** Looks sampled scores up in a host's cache, and keeps count of the call-offs behind them. */
export class SampledScores {
  readonly #cache: Map<string, number>;
  readonly #shares = new Set<number>();

  constructor(cache: Map<string, number>) {
    this.#cache = cache;
  }

  has(key: string): boolean {
    return this.#cache.has(key);
  }

  get(key: string, sample: () => { score: number; calledOff: number }): number {
    const shareKey = `Called off in ${key}`;
    let score = this.#cache.get(key);
    if (score === undefined) {
      const found = sample();
      score = found.score;
      if (found.calledOff > 0) this.#cache.set(shareKey, found.calledOff);
      this.#cache.set(key, score);
    }
    this.#shares.add(this.#cache.get(shareKey) ?? 0);
    return score;
  }

  /** The shares of fights called off, behind the scores given so far. */
  get calledOff(): number[] {
    return [...this.#shares];
  }
}
