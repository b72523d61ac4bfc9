import type { Seat } from '../duel.ts';

export type HpPair = readonly [number, number];

/** For each seat, rising: a threshold of 5 parts 5 HP or less from 6 or more. */
export type Thresholds = readonly [readonly number[], readonly number[]];

export interface HpChange {
  readonly seat: Seat;
  /** Below 0 for a loss. */
  readonly amount: number;
  /** How many rounds had begun by then. */
  readonly rounds: number;
}

/** What a step does to HP, in order, and the rounds that it begins if nobody falls. */
export interface HpChanges {
  readonly changes: readonly HpChange[];
  readonly rounds: number;
}

export const heals = ({ changes }: HpChanges): boolean => changes.some(({ amount }) => amount > 0);

/** Follows changes from a pair of HP values, with no allocation. */
export class HpWalk {
  first = 0;
  second = 0;
  rounds = 0;
  private readonly most: HpPair;

  constructor(most: HpPair) {
    this.most = most;
  }

  /** Returns the payoff if a duelist falls, and else 0. */
  follow({ changes, rounds }: HpChanges, first: number, second: number): number {
    this.first = first;
    this.second = second;
    for (const change of changes) {
      this.rounds = change.rounds;
      if (change.seat === 0) this.first = Math.min(this.most[0], this.first + change.amount);
      else this.second = Math.min(this.most[1], this.second + change.amount);
      if (this.first <= 0) return -1;
      if (this.second <= 0) return 1;
    }
    this.rounds = rounds;
    return 0;
  }
}

/**
 * Thresholds cut each duelist's HP into intervals within which the rules act alike. A range is a
 * pair of intervals, numbered so that a loss of HP never leads to a higher one.
 */
export class HpRanges {
  readonly most: HpPair;
  readonly count: number;
  /** The highest HP of each interval. */
  private readonly tops: readonly [readonly number[], readonly number[]];

  constructor(most: HpPair, thresholds: Thresholds) {
    const topsOf = (seat: Seat): number[] => [
      ...thresholds[seat].filter((hp) => hp > 0 && hp < most[seat]),
      most[seat],
    ];
    this.most = most;
    this.tops = [topsOf(0), topsOf(1)];
    this.count = this.tops[0].length * this.tops[1].length;
  }

  rangeOf(first: number, second: number): number {
    if (this.count === 1) return 0;
    return this.intervalOf(0, first) * this.tops[1].length + this.intervalOf(1, second);
  }

  highest(range: number): HpPair {
    return this.topsOf(range, 0);
  }

  lowest(range: number): HpPair {
    const [first, second] = this.topsOf(range, -1);
    return [first + 1, second + 1];
  }

  /** The least HP, down to `least`, that these changes take through the same intervals as `hp`. */
  lowestAlike(seat: Seat, hp: number, least: number, changes: readonly HpChange[]): number {
    const isAlike = (lower: number): boolean => {
      let [high, low] = [hp, lower];
      return changes.every((change) => {
        if (change.seat !== seat) return true;
        high = Math.min(this.most[seat], high + change.amount);
        low = Math.min(this.most[seat], low + change.amount);
        return this.intervalOf(seat, high) === this.intervalOf(seat, low);
      });
    };
    if (isAlike(least)) return least;
    let lowest = hp;
    while (isAlike(lowest - 1)) lowest--;
    return lowest;
  }

  private intervalOf(seat: Seat, hp: number): number {
    const tops = this.tops[seat];
    let interval = 0;
    while (hp > (tops[interval] ?? Infinity)) interval++;
    return interval;
  }

  private topsOf(range: number, shift: number): HpPair {
    const [first, second] = this.tops;
    return [
      first[Math.floor(range / second.length) + shift] ?? 0,
      second[(range % second.length) + shift] ?? 0,
    ];
  }
}

/** The HP that a duelist might be left with while it stands, lowest first. */
export function reachableHp(
  seat: Seat,
  from: number,
  most: number,
  steps: readonly HpChanges[],
): number[] {
  const amounts = new Set(
    steps.flatMap(({ changes }) =>
      changes.flatMap((each) => (each.seat === seat ? each.amount : [])),
    ),
  );
  const reached = new Set([from]);
  for (const hp of reached) {
    for (const amount of amounts) if (hp + amount > 0) reached.add(Math.min(most, hp + amount));
  }
  return [...reached].sort((lower, higher) => lower - higher);
}
