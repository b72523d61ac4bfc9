// What the Lab is asked about abilities, and what it answers, as plain JSON.
import type { Abilities } from '../../core/ability.ts';
import type { Numbers } from '../../core/character.ts';
import type { Interval } from '../interval.ts';
import type { Sampling, Terms } from '../workbench/jobs.ts';

/** Where an ability is measured: two alike, three against three alike, or a given encounter. */
export type Ground = 'duel' | 'crowd' | 'encounter';

export interface TrialJob extends Pick<Sampling, 'fights' | 'seed'> {
  readonly terms: Terms;
  /** What everyone wields, such as `Axe + Shield`. By default the first weapon, or else one that suits the ability. */
  readonly loadout?: string | undefined;
  /** By default a duel, unless the ability shows only in a crowd. */
  readonly ground?: Exclude<Ground, 'encounter'> | undefined;
  /** Scenario data, to measure in instead. `holder` is a fighter or a group; else the first. */
  readonly encounter?: { readonly scenario: unknown; readonly holder?: string | undefined };
}

export interface WorthJob extends TrialJob {
  readonly ability: string;
}

export interface RankJob extends TrialJob {
  /** By default every one, of the terms or the library, that is not given as a condition. */
  readonly abilities?: readonly string[] | undefined;
}

export interface AbilitySweepJob extends WorthJob {
  readonly vary: {
    /** The id of one of the ability's numbers, such as `harm` or `Poisoned.uses`. */
    readonly number: string;
    /** As a person lists them. By default, those around the present value. */
    readonly values?: string | undefined;
  };
}

export interface AbilityTuneJob extends WorthJob {
  /** A difference of scores, where 0.1 is ten points; or else so many HP. */
  readonly target: { readonly gain: number } | { readonly hp: number };
  /** In score: 0.01 by default. */
  readonly tolerance?: number | undefined;
  /** The ids of numbers that must not change. */
  readonly locks?: readonly string[] | undefined;
}

/** What having an ability adds to a side's score. 0.1 is ten points. */
export interface Gain {
  readonly gain: number;
  /** Where the true gain lies, 95 times in 100. Null if it is solved. */
  readonly interval: Interval | null;
}

export interface InHp {
  /** The HP more, or fewer, that would do each holder as much good. */
  readonly hp: number;
  /** Whether that is only as far as the search goes, and the true figure lies beyond. */
  readonly beyond: boolean;
}

export interface Firings {
  /** By all its holders, on average. */
  readonly perFight: number;
  /** The share of fights in which it fires at all. */
  readonly share: number;
}

export interface Worth extends Gain {
  readonly ability: string;
  readonly sentence: string;
  readonly ground: Ground;
  /** The class and the weapons that everyone was given, where those were picked to suit it. */
  readonly class?: Numbers;
  readonly weapons?: readonly string[];
  /** Null in a given encounter. Left out while it is being worked out, as `firings` is. */
  readonly inHp?: InHp | null;
  readonly firings?: Firings;
  readonly assumes: string;
  /** What its holder has, if it turns on stats, pools or classes; or why it may be worth nothing. */
  readonly note?: string;
}

export interface AbilityRanking {
  /** Strongest first, for each ground in turn. */
  readonly worths: readonly Worth[];
  /** Those that the options do not allow. */
  readonly refused: readonly { readonly ability: string; readonly reason: string }[];
}

export interface AbilitySweep {
  readonly ability: string;
  readonly number: string;
  readonly label: string;
  readonly points: readonly (Gain & { readonly value: number })[];
  readonly assumes: string;
}

export interface AbilityProposal extends Gain {
  /** The new rules of each ability that changes: itself, or a condition that it gives. */
  readonly abilities: Abilities;
  /** Such as `stamina lost from 3 to 5`. */
  readonly summary: string;
}

export interface AbilityTuning {
  readonly ability: string;
  readonly start: Gain;
  /** As a gain in score. */
  readonly target: number;
  readonly reached: boolean;
  /** Nearest first. None if no change comes nearer than the ability as it is. */
  readonly answers: readonly AbilityProposal[];
  readonly message: string;
  readonly assumes: string;
}
