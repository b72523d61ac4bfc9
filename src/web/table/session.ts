import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Abilities } from '../../core/ability.ts';
import type { Edit } from '../../core/ruleset.ts';
import type { Armory } from '../../core/scenario.ts';
import type { LogEntry } from '../../match/log.ts';
import type { FightRecord } from '../../match/record.ts';
import type { Reply, Request } from '../../match/requests.ts';
import type { Deeds } from '../../match/summary.ts';
import type { MatchView } from '../../match/view.ts';
import type { RulesetOutline } from '../../protocol/outline.ts';

/** All that one device knows of a fight at one moment, as JSON. */
export interface TableSnapshot {
  readonly role: 'gm' | 'player' | 'spectator';
  readonly view: MatchView;
  readonly rules: RulesetOutline;
  /** Those that this device may answer, never a bot's. A sealed one stays until the reveal. */
  readonly requests: readonly Request[];
  /** A player's own fighters; none for anyone else. */
  readonly own: readonly string[];
  readonly undoTo: number | null;
  readonly redoTo: number | null;
  /** All that the fight defines, a hidden fighter's own included: for edits, and never to show. */
  readonly weapons: Armory;
  readonly abilities: Abilities | undefined;
  readonly mayTypeDice: boolean;
  /** Set while the screen is showing moves that a server's bots have already made. */
  readonly behind?: boolean;
}

export interface CheckDetails {
  readonly fighter?: string;
  readonly note?: string;
  /** Real dice. */
  readonly faces?: readonly number[];
}

/** How bots that run on this device are held back or hurried. */
export interface BotPace {
  /** While it is `paused`, as after an undo, no dice roll by themselves either. */
  readonly state: ReadonlySignal<'idle' | 'playing' | 'paused'>;
  pause(): void;
  resume(): void;
  /** Plays without waiting until a person is needed. */
  skip(): void;
}

/**
 * A fight as the screens see it, whether it runs in this browser or on a server. A command
 * resolves once the signals show its effect, or rejects with an error whose message is shown.
 */
export interface TableSession {
  /** Tells this fight from any other on this device, even after a reload. */
  readonly fightId: string;
  readonly snapshot: ReadonlySignal<TableSnapshot>;
  /** The latest entries, oldest first. There are earlier ones unless the first is revision 0. */
  readonly log: ReadonlySignal<readonly LogEntry[]>;
  /** Set where everyone looks at this one device, which is passed round for secret picks. */
  readonly oneScreen?: true;
  /**
   * Whether a game master's view shows hidden fighters, notes and hidden HP. If not, a request may
   * still name a hidden fighter.
   */
  readonly showHidden?: Signal<boolean> | undefined;
  /** Whether the foes' HP is kept from the players. */
  readonly hideHp: ReadonlySignal<boolean>;
  /** An answer that is slow to reach a server. It will be played, so no other may be given. */
  readonly unsent?: ReadonlySignal<{ readonly request: string; readonly reply: Reply } | null>;
  readonly bots?: BotPace;
  /** Goes straight to the fight as it stands, from a snapshot that is `behind`. */
  catchUp?(): void;
  loadEarlier(): Promise<void>;
  /** The whole log added up, for the summary. */
  deeds(): Promise<readonly Deeds[]>;
  answer(request: string, reply: Reply): Promise<void>;
  check(check: string, details: CheckDetails): Promise<void>;
  /** Takes a fighter out of the fight on its turn. It is refused if the fight has moved on. */
  flee(fighter: string): Promise<void>;
  /** For the game master only, as are all that follow. */
  edit(edit: Edit): Promise<void>;
  control(fighter: string, bot: string | null): Promise<void>;
  undo(to: number): Promise<void>;
  record(): Promise<FightRecord>;
}
