// What the playtest job answers, as plain JSON. None of it names a player, a fighter or a side.
import type { ChoiceCount } from '../choices.ts';
import type { Interval } from '../interval.ts';

export interface FightCounts {
  /** The different fights in which a person made a pick. All else rests on these. */
  readonly counted: number;
  /** Of those counted: the ones with no result, and the ones changed by hand. */
  readonly unfinished: number;
  readonly edited: number;
  /** Of those counted: the ones played under rules that are not the rulebook's as it is now. */
  readonly outdated: number;
  /** The records that were not counted, by the reason. */
  readonly leftOut: Readonly<
    Record<'repeated' | 'otherRuleset' | 'otherGame' | 'noPerson', number>
  >;
}

export interface PickCounts {
  /** Those that people made among several options, and that were not undone. */
  readonly made: number;
  /** Of those: the ones set beside solved play, and beside the `smart` bot's. */
  readonly solved: number;
  readonly sampled: number;
  /** Of the sampled ones: those that the bot would not have made, and those of them played out. */
  readonly unlike: number;
  readonly playedOut: number;
}

/** `offered` and `taken` are over all of people's picks. */
export interface ChoiceUse extends ChoiceCount {
  /** Over the picks that were set beside good play. It would have taken this `expected` times. */
  readonly compared: {
    readonly offered: number;
    readonly taken: number;
    readonly expected: number;
  };
  /** Set only if people differ from good play by more than luck can explain. */
  readonly leaning: 'more' | 'less' | null;
}

export interface CostlyPick {
  /** Such as `a Knight 2 at 5 HP`. */
  readonly by: string;
  readonly round: number;
  readonly picked: string;
  readonly better: string;
  /** The score that it gave up, whatever the dice then did. */
  readonly cost: number;
  /** Where the true cost lies, 95 times in 100. Null if it is solved. */
  readonly interval: Interval | null;
}

/** A mean over real fights, beside the same fights under good play. */
export interface Prediction {
  /** `people` is their score against bots, and `favourite` its score where people met people. */
  readonly figure: 'rounds' | 'people' | 'favourite';
  readonly fights: number;
  readonly real: number;
  readonly predicted: number;
  /** Where the mean of so many fights of good play lies, 95 times in 100. */
  readonly interval: Interval;
}

export interface Playtest {
  readonly fights: FightCounts;
  /** What the rulebook now has that the outdated fights did not, a sentence each. */
  readonly changes: readonly string[];
  readonly picks: PickCounts;
  /** The most often offered first, and last the details, by name. */
  readonly choices: readonly ChoiceUse[];
  /** The costliest first. */
  readonly costly: readonly CostlyPick[];
  /** What the rulebook has, and no fight had. */
  readonly absent: Readonly<Record<'weapons' | 'classes' | 'abilities', readonly string[]>>;
  readonly predictions: readonly Prediction[];
}
