import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { GAME_MASTER, type Settings } from '../../protocol/table-view.ts';
import { hashToken } from '../tokens.ts';

export interface Player {
  readonly id: number;
  readonly tokenHash: string;
  readonly name: string | null;
  /**
   * False for a token that was issued with the table. That one holds its seat only until somebody
   * claims it, and the game master may play the fighter meanwhile.
   */
  readonly joined: boolean;
  readonly submission: Sheet | null;
}

export interface Seat {
  readonly fighter: string;
  readonly player: number | null;
  /** Null leaves it to the default, by which the first side is open. */
  readonly open: boolean | null;
  readonly standIn: boolean;
}

/** Who is at a table, and on what terms. It is stored as JSON, and replaced rather than changed. */
export interface Seating {
  readonly gmTokenHash: string;
  readonly settings: Settings;
  readonly players: readonly Player[];
  /** The highest number that a player has had, so that none is given twice. */
  readonly lastPlayer: number;
  /** A fighter that is not listed has a free seat. */
  readonly seats: readonly Seat[];
}

/** A shared table. Whatever refuses a command does so before it changes anything here. */
export interface Table {
  readonly id: string;
  readonly code: string;
  fightNumber: number;
  match: Match;
  seating: Seating;
}

/** The number of the person who holds a token. */
export function identify({ seating }: Table, token: string): number {
  const hash = hashToken(token);
  if (hash === seating.gmTokenHash) return GAME_MASTER;
  const player = seating.players.find(({ tokenHash }) => tokenHash === hash);
  if (player !== undefined) return player.id;
  throw new Refusal('unauthorized', 'This token does not open this table. Join it again.');
}

export const findPlayer = ({ seating }: Table, id: number | null): Player | undefined =>
  seating.players.find((player) => player.id === id);

export const seatOf = ({ seating }: Table, fighter: string): Seat =>
  seating.seats.find((seat) => seat.fighter === fighter) ?? {
    fighter,
    player: null,
    open: null,
    standIn: false,
  };

export const fightersOf = ({ seating }: Table, person: number): string[] =>
  seating.seats.filter(({ player }) => player === person).map(({ fighter }) => fighter);

/** The side that is open to players by default. */
export const partySide = ({ match }: Table): string | undefined => match.scenario.fighters[0]?.side;

/** Whether a person makes a fighter's picks, when no bot does. */
export function plays(table: Table, person: number, fighter: string): boolean {
  const seat = seatOf(table, fighter);
  if (person !== GAME_MASTER) return seat.player === person && !seat.standIn;
  return seat.standIn || findPlayer(table, seat.player)?.joined !== true;
}
