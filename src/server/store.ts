import { makeProblem } from '../core/errors.ts';

/**
 * A table as it is stored. Everything but the keys is JSON text, so a store needs to know nothing
 * of the game.
 */
export interface StoredTable {
  readonly code: string;
  readonly seating: string;
  readonly sealed: string;
  /** The number of its current fight. */
  readonly fight: number;
  /** When it was last saved, in milliseconds since 1970. */
  readonly changedAt: number;
  /** The idle time added since then. The first addition only turns null to 0, since part of it came before. */
  readonly idleMs: number | null;
}

export interface StoredFight {
  /** A record with no steps. */
  readonly heading: string;
  /** Lists of steps, in order. */
  readonly runs: readonly string[];
}

/** What changed at one table. The first change of a table creates it, and has every part. */
export interface TableChange {
  readonly id: string;
  readonly code: string;
  readonly fight: number;
  readonly sealed: string;
  /** Whether a bot has a move to make, so that the table goes on by itself after a restart. */
  readonly botsDue: boolean;
  /** Set when the table is made. */
  readonly gmTokenHash: string | null;
  readonly seating: string | null;
  /** Set when the fight begins. */
  readonly heading: string | null;
  /** The entries of its campaign's log, in place of any from a revision on. Entry 0 is its start. */
  readonly campaign: { readonly from: number; readonly entries: readonly string[] } | null;
  /** Lists of new steps, each with the number of steps before it. */
  readonly runs: readonly { readonly after: number; readonly steps: string }[];
}

/** Where tables are kept. A write is all or nothing, and resolves only once it is durable. */
export interface Store {
  save(change: TableChange): Promise<void>;
  remove(id: string): Promise<void>;
  table(id: string): Promise<StoredTable | null>;
  fight(id: string, number: number): Promise<StoredFight | null>;
  /** The entries of its campaign's log, in order. */
  campaign(id: string): Promise<readonly string[]>;
  /** The id of the table that has a join code. */
  tableWithCode(code: string): Promise<string | null>;
  /** It is never cached, since a command may change it while the server runs. */
  gmTokenHash(id: string): Promise<string | null>;
  setGmTokenHash(id: string, hash: string): Promise<void>;
  /** Notes where the server can be reached, for the links that commands print. */
  setAddress(url: string): Promise<void>;
  tablesWithBotsDue(): Promise<readonly string[]>;
  /** Adds a whole number of milliseconds to every table's idle time. */
  addIdleTime(ms: number): Promise<void>;
  tablesIdleFor(ms: number): Promise<readonly string[]>;
  /** Rejects, saying why, if tables cannot be read and written now. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}

/** The disk or the machine has failed the store. Its message is for the person who hosts. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  /** The message without the folder, whose path is no business of a client's. */
  readonly reason: string;

  constructor(reason: string, folder = '') {
    super(makeProblem({ place: folder, message: reason }));
    this.reason = reason;
  }
}
