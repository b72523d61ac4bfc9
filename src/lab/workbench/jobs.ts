import type { Rulebook } from '../../content/rulebook.ts';
import type { Weapon } from '../../core/described.ts';
import type { FieldValue } from '../../core/description.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { SimulationOptions } from '../simulation-options.ts';

// What the workbench is asked. Every job is plain JSON, so that it can cross to a worker, and each
// is checked by the function that takes it.

export type { Weapon };

/** The terms on which weapons meet: a rulebook's, between fighters alike in all but their weapons. */
export interface Terms extends Rulebook {
  /** In place of the baseline's. */
  readonly hp?: number | undefined;
  /** False leaves the starter weapons out. */
  readonly starters?: boolean | undefined;
}

/** How a fight that cannot be solved is simulated. */
export interface Sampling {
  readonly fights?: number | undefined;
  readonly seed?: number | undefined;
  readonly targeting?: SimulationOptions['targeting'];
  /** True has bots play even a duel that could be solved. */
  readonly botsOnly?: boolean | undefined;
  /** True gives the solver about a second for a duel with no bots, as a matrix does for classes. */
  readonly quick?: boolean | undefined;
}

export interface DuelYardstick {
  readonly kind: 'duels';
  /** Entrants, such as `Axe + Shield` or `Knight 2`. By default, every other single weapon. */
  readonly opponents?: readonly string[] | undefined;
}

/** A scenario, with its own HP and options, in which one fighter takes up the weapon. */
export interface EncounterYardstick extends Sampling {
  readonly kind: 'encounter';
  /** Scenario data, as in a file. */
  readonly scenario: unknown;
  /** A fighter or a group. By default those who carry the weapon already, or else the first. */
  readonly wielder?: string | undefined;
  /** True if the scenario's weapons are the terms' own, so that all who carry one share a change. */
  readonly sharesWeapons?: boolean | undefined;
}

/** What a weapon's score is measured against. */
export type Yardstick = DuelYardstick | EncounterYardstick;

export interface AssessJob {
  readonly terms: Terms;
  /** Names from the terms' weapons or the starter weapons. By default, every one. */
  readonly weapons?: readonly string[] | undefined;
  readonly yardstick?: Yardstick | undefined;
}

/** The score to reach, and how near is near enough. */
export interface Goal {
  /** By default 0.5, or in an encounter the mean score of the other weapons. */
  readonly target?: number | undefined;
  /** 0.02 by default. */
  readonly tolerance?: number | undefined;
}

export interface TuneJob extends Goal {
  readonly terms: Terms;
  readonly weapon: string;
  readonly yardstick?: Yardstick | undefined;
  /** Cells that must not change, such as `attack.6` or `cost`, or whole rows, such as `defense`. */
  readonly locks?: readonly string[] | undefined;
  /** The most answers to offer: 3 by default. */
  readonly answers?: number | undefined;
}

/** What a class's score is measured against. */
export interface ClassYardstick {
  /** Entrants, such as `Axe` or `Knight 2`. By default, every other class of the same level. */
  readonly opponents?: readonly string[] | undefined;
}

export interface AssessClassesJob extends ClassYardstick {
  readonly terms: Terms;
  /** Such as `Knight`, or `Knight 2` for one level. By default, every one. */
  readonly classes?: readonly string[] | undefined;
}

/** A point of HP moves a score by several, so the tolerance is 0.05 by default. */
export interface TuneClassJob extends Goal, ClassYardstick {
  readonly terms: Terms;
  readonly name: string;
  /** By default, every level at which it has an opponent. */
  readonly levels?: readonly number[] | undefined;
  /** Numbers that must not change at any level, such as `hp` or `Might`. */
  readonly locks?: readonly string[] | undefined;
}

export interface InventJob extends Omit<TuneJob, 'locks'> {
  /** Such as `swingy attack, low defense`. `weapon` is the name that the new weapon gets. */
  readonly description: string;
}

export interface BalanceJob {
  readonly terms: Terms;
  /** The weapons to balance against each other. By default, every one. */
  readonly weapons?: readonly string[] | undefined;
  /** How far from 0.5 a weapon's mean score may be: 0.05 by default. */
  readonly tolerance?: number | undefined;
  /** Such as `Axe.attack.6`, `defense` (in every weapon) or `Axe` (which is then only an opponent). */
  readonly locks?: readonly string[] | undefined;
  /** The loadouts that each weapon meets, in place of the other weapons. */
  readonly opponents?: readonly string[] | undefined;
}

export interface HeadcountJob extends Sampling {
  readonly scenario: unknown;
  /** By default the side named `party`, or else the first with an armed fighter that no bot plays. */
  readonly party?: string | undefined;
  /** A fighter or a group. By default, the largest group that faces the party. */
  readonly monster?: string | undefined;
  /** The chance to win that the party should have. */
  readonly chance: number;
}

export type SettingValue = FieldValue;

export interface Axis {
  /** Such as `hp`, `Osk.initiative`, `Osk.level`, `Goblin.count`, `Knight.2.hp`, `Bow.cost` or `breath`. */
  readonly setting: string;
  /** If empty, some that are worth trying. */
  readonly values: readonly SettingValue[];
}

/** An axis whose values may still be text, as a person lists them. */
export interface TypedAxis {
  readonly setting: string;
  readonly values: string | Axis['values'];
}

export interface SweepJob extends Sampling {
  readonly scenario: unknown;
  /** More weapons that a fighter may be given. */
  readonly armory?: Terms | undefined;
  /** One or two. */
  readonly axes: readonly TypedAxis[];
}

/** `baseline` is the one that the fighters began from, for the answer to say so. */
export interface BestPlayJob extends Sampling, Pick<Rulebook, 'baseline'> {
  /** A duel is solved if it can be, and any other fight is played by smart bots. */
  readonly scenario: unknown;
  /** The first fighter by default. */
  readonly fighter?: string | undefined;
}

export interface CompareJob {
  readonly before: Terms;
  readonly after: Terms;
}

/** What a job's host lends it. */
export interface Host {
  /** The built-in ones, unless given. */
  readonly rulesets?: readonly Ruleset[] | undefined;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
  /** Scores already found. Hand the same map to each job, and no fight is worked out twice. */
  readonly scores?: Map<string, number> | undefined;
}
