import type { Character } from '../campaign/campaign.ts';
import type { Pack } from '../campaign/pack.ts';
import type { CharacterKeys } from '../core/character.ts';
import type { Game, SeenFighter } from '../core/ruleset.ts';
import type { Armory, Sheet } from '../core/scenario.ts';
import type { LogEntry } from '../match/log.ts';
import type { Request } from '../match/requests.ts';
import type { MatchView } from '../match/view.ts';
import type { RulesetOutline } from './outline.ts';

/** Everyone at a table has a number, and this is the game master's. */
export const GAME_MASTER = 0;

export interface Settings {
  /** Nobody new may join, take a seat or submit a fighter. */
  readonly locked: boolean;
  /** Players see the HP of their own sides only. */
  readonly hideHp: boolean;
  /** Players may type in real dice. The game master always may. */
  readonly typedDice: boolean;
}

export interface SeenPerson {
  readonly id: number;
  /** Null for someone who gave no name. */
  readonly name: string | null;
  readonly connected: boolean;
}

export interface SeenSeat {
  readonly fighter: string;
  /** Whether a player may take it while it is free. */
  readonly open: boolean;
  /** Null while it is free, and then the game master plays it. */
  readonly player: number | null;
  /** Whether the game master plays it until its player takes it back. */
  readonly standIn: boolean;
  /** Set if its dice are rolled without asking. */
  readonly rollsItself?: true;
  /** Set between fights if its character has died. */
  readonly dead?: true;
}

/** A player's own fighter, which waits for the game master to let it in. */
export interface Submission {
  readonly player: number;
  /** Its player gets it as it was written, without what a class or the baseline adds. */
  readonly sheet: Partial<Sheet> & Pick<Sheet, 'name'>;
  /** Set if it was let in after the end, and is to join the next fight. */
  readonly admitted?: true;
}

/** Word to a player that someone else's command has taken something from them. */
export interface Notice {
  readonly kind: 'pick-discarded' | 'seat-freed';
  /** Null if the player can no longer see it. */
  readonly fighter: string | null;
}

export interface SeenCampaign {
  /** Empty if it was never named. */
  readonly name: string;
  /** `home` once it has been taken back to a browser. Only in `fight` is the table's fight open. */
  readonly stage: 'fight' | 'between' | 'home';
  /** Null for all but the game master. */
  readonly revision: number | null;
  /** For the game master: what its fights call the party's side. */
  readonly side?: string;
  /** For the game master, once the fight is over: those whose fate its result will decide, if any. */
  readonly fallen?: readonly string[];
}

export interface SeenErrand {
  readonly told: readonly string[];
  /** For the game master: its place in the campaign's list, by which it is taken back. */
  readonly place?: number;
}

/** All that one token may know of a table. It holds no time and nothing random. */
export interface TableView<G extends Game = Game> extends MatchView<G> {
  /** Rises with each fight that the group goes on to, when `revision` starts again. */
  readonly fightNumber: number;
  readonly you: number;
  readonly rules: RulesetOutline;
  /** In brief: `fight` has the rest. */
  readonly fighters: readonly Pick<SeenFighter, 'name' | 'side' | 'hp' | 'id'>[];
  /** Those that this token may answer now. */
  readonly requests: readonly Request<G['pick']>[];
  /** Null for all but the game master, as is `redoTo`. */
  readonly undoTo: number | null;
  readonly redoTo: number | null;
  readonly settings: Settings;
  readonly people: readonly SeenPerson[];
  readonly seats: readonly SeenSeat[];
  /** The game master sees them all, and a player only their own. */
  readonly submissions: readonly Submission[];
  /** Left out if there are none. They last until this token's next command. */
  readonly notices?: readonly Notice[];
  /** A player's own characters: all between fights, and else those who sit out. */
  readonly sheets?: readonly Character[];
  /** Between fights, for each of `sheets`: what it has, and what it can do with that. */
  readonly packs?: readonly Pack[];
  /** Since the last fight or rest: all for the game master, and else those that touch `sheets`. */
  readonly errands?: readonly SeenErrand[];
  readonly campaign: SeenCampaign;
  /** Who asks for whose seats, from a new device. A player sees only their own. */
  readonly returns: readonly { readonly player: number; readonly was: number }[];
}

/** What is pushed to a viewer whenever its view changes. */
export interface Update<G extends Game = Game> {
  readonly view: TableView<G>;
  /** The entries since the last push, unless `fresh`. */
  readonly log: readonly LogEntry<G>[];
  /** Whether `log` is the latest page instead, and replaces all that was sent before. */
  readonly fresh: boolean;
  /**
   * For the game master: the same without hidden fighters, notes or hidden HP, for a screen that
   * players can see. `requests` may still name a hidden fighter.
   */
  readonly concealed?: Pick<Update<G>, 'view' | 'log'>;
}

/** The Socket.IO events that the server sends. It listens for none. */
export interface PushEvents {
  update(update: Update): void;
  /** The table is deleted, or the token no longer opens it. */
  dismissed(): void;
}

export interface NewTable {
  readonly id: string;
  readonly code: string;
  readonly gmToken: string;
  readonly seats: readonly { readonly fighter: string; readonly token: string }[];
}

export interface Admission {
  readonly id: string;
  readonly token: string;
}

export interface Invitation {
  readonly code: string;
  /** Where other devices reach the server. Only a request from its own machine is told. */
  readonly addresses: readonly string[];
  /** The address to give players, if the host has named one. It is then the only one above. */
  readonly publicUrl?: string;
  /** The earliest that the table will be deleted unless it changes, if the host deletes idle ones. ISO 8601. */
  readonly keptUntil?: string;
}

export interface LogPage<G extends Game = Game> {
  readonly fightNumber: number;
  /** Oldest first. */
  readonly entries: readonly LogEntry<G>[];
}

export interface ArmoryReply {
  readonly weapons: Armory;
  /** Those open to a player's own fighter. A level tells only its weapons: the rest may set hidden HP. */
  readonly classes?: CharacterKeys['classes'];
}
