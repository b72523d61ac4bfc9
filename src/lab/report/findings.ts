// What the report answers, as plain JSON.
import type { Rulebook } from '../../content/rulebook.ts';
import type { Values } from '../../core/described.ts';

export type FindingKind =
  | 'strong'
  | 'weak'
  | 'combination'
  | 'never-taken'
  | 'always-taken'
  | 'stall'
  | 'futile-defense'
  | 'specialist'
  | 'doubt'
  | 'build';

/** Where the Lab shows a finding. A class entrant is written as `Knight 2`. */
export type Showing =
  | { readonly screen: 'weapon' | 'ability'; readonly name: string }
  | { readonly screen: 'class'; readonly name: string; readonly level: number }
  /** The finding's own fight: best play in a duel, or else how it goes among bots. */
  | { readonly screen: 'duel' | 'encounter' };

/** What tuning may change, to cure a finding. */
export type Remedy =
  | { readonly tune: 'weapon'; readonly name: string }
  | { readonly tune: 'class'; readonly name: string; readonly levels: readonly number[] }
  /** `target` is a gain in score, for fighters who wield `loadout`. */
  | {
      readonly tune: 'ability';
      readonly name: string;
      readonly target: number;
      readonly loadout: string;
    }
  /** One number of one of these, which the first side holds in the finding's own fight. */
  | { readonly tune: 'combination'; readonly names: readonly string[] }
  /** It stops being optional. */
  | { readonly tune: 'optional'; readonly name: string }
  /** An option goes back to its default, so that the finding's own fight does not stall. */
  | { readonly tune: 'options'; readonly usualRounds: number };

export interface Finding {
  /** The same in every report that makes this finding, whatever its figure. */
  readonly id: string;
  readonly kind: FindingKind;
  /** The names of the classes, weapons and abilities that it is about. */
  readonly about: readonly string[];
  readonly grave: boolean;
  /** The start of `text`, with no figure, such as `Knight is too strong`. */
  readonly headline: string;
  /** The whole finding, with its figure. */
  readonly text: string;
  /** The figure alone, such as `78%` or `44 points`. */
  readonly figure: string;
  /** True if its figure is solved, and false if it is sampled. */
  readonly exact: boolean;
  readonly showing: Showing;
  /** The fight that shows it, as a scenario file would give it. No fighter has a bot. */
  readonly fight: Values;
  readonly remedy?: Remedy;
}

export interface Report {
  readonly name: string;
  readonly ruleset: string;
  /** What is wrong with the game, the gravest first. */
  readonly findings: readonly Finding[];
  /** What is worth knowing, and is no fault: the best builds, and classes that need a party. */
  readonly notes: readonly Finding[];
  /** What was not tried, a sentence each. */
  readonly untried: readonly string[];
  /** The thresholds, and how the figures were found, a sentence each. */
  readonly method: readonly string[];
  /** False while there is more to come, or if it was stopped. */
  readonly complete: boolean;
  /** The different fights behind it. */
  readonly bouts: { readonly solved: number; readonly sampled: number };
}

/** A change to a rulebook that ends a finding. */
export interface Cure {
  /** Such as `Knight gains 1 HP at level 1, not 6`. */
  readonly summary: string;
  /** The weapons, abilities and classes that it replaces by name, and all of the new options. */
  readonly changes: Pick<Rulebook, 'weapons' | 'abilities' | 'classes' | 'options'>;
}
