import type { Values, Weapon } from '../../core/described.ts';
import type { Game, Ruleset } from '../../core/ruleset.ts';
import type { Scenario } from '../../core/scenario.ts';
import type { SolvedDuel } from '../../solve/solution.ts';
import type { Choice } from '../choices.ts';
import type { Situation } from './best-play/situations.ts';
import type { Lesson, Spread } from './results.ts';
import type { Wishing } from './tune/wishes.ts';

/** Solves the duel under study, and plays it out many times. */
export type Study = <G extends Game>(
  ruleset: Ruleset<G>,
) => { readonly solved: SolvedDuel<G>; readonly situations: Iterable<Situation<G>> };

/** An exchange in which paying for defense does not lower the blow's mean damage. */
export interface FutileDefense {
  readonly attack: string;
  /** Those that fire in it. */
  readonly abilities: readonly string[];
  readonly spend: number;
  /** The mean damage if one less is spent, and if this much is. */
  readonly before: number;
  readonly after: number;
}

/** It is shown the positions of one fight in which a defense is asked for. */
export interface DefenseAudit {
  /** A sentence on what it leaves out. */
  readonly untried: string;
  check(view: Game['view']): FutileDefense | undefined;
}

/** What the workbench knows of one game beyond its description. */
export interface GameTools<Play extends Lesson = Lesson> {
  /** Its duels take long enough that jobs should ask for fewer. */
  readonly slow?: true;
  /** The change that its author wondered about most. */
  readonly firstQuestion: Values;
  /** Tables as a person might paste them. */
  readonly pasted: string;
  readonly wishing: Wishing;
  /** Names its own picks as choices, where their labels would not do. */
  naming(pick: Game['pick']): Choice | undefined;
  isRanged(table: Weapon): boolean;
  /** For a game in which defense is paid for. */
  defenseAudit?(): DefenseAudit;
  /** How a table's numbers fall, if not each as read by one die. */
  readonly spreads?: {
    readonly assumes: string;
    of(sample: Scenario, table: Weapon): Pick<Spread, 'row' | 'chances'>[];
  };
  bestPlay(study: Study, lesson: Pick<Lesson, 'fighter' | 'foe' | 'assumes'>): Play;
}
