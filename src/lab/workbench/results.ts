import type { Level } from '../../core/character.ts';
import type { Armory } from '../../core/scenario.ts';
import type { Choice } from '../choices.ts';
import type { Axis, SettingValue, Weapon } from './jobs.ts';

// What the workbench answers, as plain JSON. Each `assumes` is a sentence for a person to read.

/** How one scenario turns out for one side. */
export interface Outlook {
  /** The share of simulated fights that were called off, and count as draws. */
  readonly calledOff: number;
  readonly score: number;
  readonly win: number;
  /** The mean length; null if the fight may never end. */
  readonly rounds: number | null;
  /** True if solved, false if simulated. */
  readonly exact: boolean;
  /** Where the true score lies: for certain if solved, and 95 times in 100 if simulated. */
  readonly interval: readonly [number, number];
}

/** How the numbers of one row fall. */
export interface Spread {
  readonly row: string;
  readonly mean: number;
  /** The standard deviation. */
  readonly deviation: number;
  /** In rising order of value. */
  readonly chances: readonly { readonly value: number; readonly chance: number }[];
}

export interface Matchup {
  readonly opponent: string;
  /** Whether the opponent wields two weapons. */
  readonly pair: boolean;
  readonly score: number;
}

export interface WeaponReport {
  readonly name: string;
  readonly table: Weapon;
  /** Against the yardstick: in duels, the mean over its opponents. */
  readonly score: number;
  /** The score of a weapon that is neither strong nor weak. */
  readonly par: number;
  /** 1 for the strongest in the ranking. */
  readonly rank: number;
  readonly standing: 'too weak' | 'fair' | 'too strong';
  /** From the hardest to the easiest. None against an encounter. */
  readonly matchups: readonly Matchup[];
  readonly spreads: readonly Spread[];
  readonly spreadsAssume: string;
  /** Its table in words. */
  readonly summary: string;
  /** Such as `Beats every single weapon; loses only to Axe + Shield.` */
  readonly verdict: string;
}

export interface Assessment {
  /** One for each weapon asked about, in the order asked. */
  readonly reports: readonly WeaponReport[];
  /** Every single weapon by the same yardstick, strongest first. */
  readonly ranking: readonly { readonly name: string; readonly score: number }[];
  readonly exact: boolean;
  readonly assumes: string;
}

/** A class at one level, with the mean of its scores against its opponents. */
export interface ClassScore {
  readonly name: string;
  readonly level: number;
  readonly score: number;
}

export type ClassReport = ClassScore &
  Pick<WeaponReport, 'par' | 'rank' | 'standing' | 'matchups' | 'verdict'>;

export interface ClassAssessment {
  /** One for each class asked about, at each level where it has an opponent. */
  readonly reports: readonly ClassReport[];
  /** Every class at those levels: the lowest level first, and within it the strongest. */
  readonly ranking: readonly ClassScore[];
  readonly exact: boolean;
  readonly assumes: string;
}

export interface LevelTuning {
  readonly level: number;
  readonly before: number;
  readonly after: number;
  readonly reached: boolean;
}

export interface ClassTuning extends Pick<Tuning, 'target' | 'tolerance' | 'exact' | 'assumes'> {
  readonly name: string;
  /** All of the class's levels, changed or not. */
  readonly levels: readonly Level[];
  readonly changed: boolean;
  /** Such as `Knight gains 1 HP at level 1, not 6.` */
  readonly summary: string;
  /** One for each level that was tuned. */
  readonly scores: readonly LevelTuning[];
  /** If false, the levels that miss are as near as was found. */
  readonly reached: boolean;
  readonly message: string;
}

export interface CellChange {
  /** Such as `attack.6` or `cost`. */
  readonly cell: string;
  readonly from: number;
  readonly to: number;
}

export interface Proposal {
  readonly table: Weapon;
  readonly score: number;
  readonly changes: readonly CellChange[];
  /** The points added and taken away, over all cells. */
  readonly points: number;
  /** The changes in words. */
  readonly summary: string;
}

export interface Tuning {
  readonly weapon: string;
  /** The table that the search began from. */
  readonly start: { readonly table: Weapon; readonly score: number };
  readonly target: number;
  readonly tolerance: number;
  /** If false, the one answer is the nearest that was found. */
  readonly reached: boolean;
  /** Smallest change first; never empty. */
  readonly answers: readonly Proposal[];
  readonly message: string;
  readonly exact: boolean;
  readonly assumes: string;
}

export interface Balance {
  /** Every weapon that was free to change, changed or not. */
  readonly weapons: Armory<Weapon>;
  readonly reports: readonly (Proposal & { readonly name: string; readonly before: number })[];
  /** The weapons that were not free to change, and end outside the tolerance. */
  readonly stillUnfair: readonly { readonly name: string; readonly score: number }[];
  readonly tolerance: number;
  /** Whether every weapon that was free to change is within the tolerance. */
  readonly reached: boolean;
  readonly message: string;
  readonly assumes: string;
}

export interface Headcount {
  readonly party: string;
  readonly monster: string;
  /** The number that brings the chance to win nearest to the one asked for. */
  readonly count: number;
  readonly win: number;
  /** The numbers on either side of that chance, the smaller first. One, if it is never crossed. */
  readonly around: readonly { readonly count: number; readonly win: number }[];
  /** Every number that was tried, in rising order. */
  readonly tried: readonly (Outlook & { readonly count: number })[];
  readonly message: string;
  readonly assumes: string;
}

export interface Sweep {
  readonly axes: readonly (Axis & Pick<Parameter, 'label'>)[];
  /** The side whose score is given. */
  readonly side: string;
  /** `values` holds one value for each axis. */
  readonly points: readonly (Outlook & { readonly values: readonly SettingValue[] })[];
  readonly assumes: string;
}

/** A setting that a scenario lets a sweep vary, with values worth trying. */
export interface Parameter extends Axis {
  readonly group: 'Everyone' | 'Fighters' | 'Classes' | 'Weapons' | 'Options';
  readonly label: string;
}

export interface Lesson {
  readonly fighter: string;
  readonly foe: string;
  /** The fighter's own score. */
  readonly score: number;
  /** What a player should take away, a sentence each. */
  readonly advice: readonly string[];
  readonly assumes: string;
}

/** A fighter's own HP, its foe's, or the round. */
export type Measure = 'hp' | 'foeHp' | 'round';

/** How often a choice is taken with a measure at or below a threshold, and how often above it. */
export interface RuleOfThumb {
  readonly measure: Measure;
  readonly threshold: number;
  readonly atMost: number;
  readonly above: number;
}

export interface ChoiceHabit extends Choice {
  /** The times that it was offered, less any at which a solved duel shows all options to be as good. */
  readonly offered: number;
  /** The share of those at which it was taken. Null if there were none. */
  readonly share: number | null;
  /** The mean number of times that it is taken in a fight. */
  readonly perFight: number;
  readonly rule: RuleOfThumb | null;
}

/** Of one fighter, or of each in a group. */
export interface FighterHabits {
  readonly fighter: string;
  readonly weapons: readonly string[];
  readonly choices: readonly ChoiceHabit[];
}

export interface Comparison {
  /** What sets each variant apart, such as `20 HP` or `a wound spoils a shot`. */
  readonly labels: { readonly before: string; readonly after: string };
  /** Each loadout's mean score against the others, of those that both variants have. */
  readonly loadouts: readonly {
    readonly name: string;
    readonly before: number;
    readonly after: number;
    readonly difference: number;
  }[];
  /** Row against column, in the order of `loadouts`. */
  readonly before: readonly (readonly number[])[];
  readonly after: readonly (readonly number[])[];
  readonly assumes: string;
}
