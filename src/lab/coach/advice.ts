import type { Pick } from '../../core/ruleset.ts';

/** A chance to win, with a draw as half a win. */
export interface SideScore {
  readonly side: string;
  readonly score: number;
}

export interface OptionScore<P extends Pick = Pick> {
  readonly pick: P;
  /** The score of the fighter's side if it makes this pick. */
  readonly score: number;
  /** How often best play makes this pick; null where the fight is sampled. */
  readonly share: number | null;
}

/** What the coach makes of one view, as JSON. */
export interface Advice<P extends Pick = Pick> {
  /** The fights among bots behind each figure; null if the figures are exact, under best play. */
  readonly sampled: {
    readonly fights: number;
    readonly fightsAnOption: number;
    /** The share of all those fights that were called off, and count as draws. */
    readonly calledOff: number;
  } | null;
  /** Every side in sight that still stands. */
  readonly sides: readonly SideScore[];
  /** Empty if the fighter has no pick to make, or too many in too large a fight. */
  readonly options: readonly OptionScore<P>[];
}
