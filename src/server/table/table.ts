import { matchName } from '../../core/names.ts';
import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import { GAME_MASTER, type Notice, type Settings } from '../../protocol/table-view.ts';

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
  /** Set once the game master has let the submission in, for the next fight. */
  readonly admitted?: boolean;
  /** What has been taken from them since their last command. */
  readonly notices?: readonly Notice[];
}

/** A seat is one fighter's, and never passes to another that comes to bear its name. */
export interface Seat {
  readonly fighter: string;
  /** The revision at which that fighter joined the fight. */
  readonly arrival: number;
  readonly player: number | null;
  /** Null leaves it to the default, by which the first side is open. */
  readonly open: boolean | null;
  readonly standIn: boolean;
  /** Whether it was its player who last chose its bot, and not the game master. */
  readonly delegated?: boolean;
}

/** Who is at a table, and on what terms. It is stored as JSON, and replaced rather than changed. */
export interface Seating {
  readonly settings: Settings;
  readonly players: readonly Player[];
  /** The highest number that a player has had, so that none is given twice. */
  readonly lastPlayer: number;
  /** A fighter that is not listed has a free seat. One that has left keeps its own, for an undo. */
  readonly seats: readonly Seat[];
  /** Who plays each of the party that is sitting out, by its `id`. */
  readonly absent?: readonly { readonly id: string; readonly player: number }[];
  /** The party's sheets between fights. */
  readonly sheets?: readonly Sheet[];
}

/** A shared table. Whatever refuses a command does so before it changes anything here. */
export interface Table {
  readonly id: string;
  readonly code: string;
  fightNumber: number;
  match: Match;
  seating: Seating;
}

export const findPlayer = ({ seating }: Table, id: number | null): Player | undefined =>
  seating.players.find((player) => player.id === id);

export function changePlayer(table: Table, id: number, change: Partial<Player>): void {
  const players = table.seating.players.map((player) =>
    player.id === id ? { ...player, ...change } : player,
  );
  table.seating = { ...table.seating, players };
}

/** The seat of a fighter that is in the fight. */
export function seatOf({ match, seating }: Table, fighter: string): Seat {
  const arrival = match.arrivalOf(fighter) ?? 0;
  const listed = seating.seats.find((seat) => seat.fighter === fighter && seat.arrival === arrival);
  return listed ?? { fighter, arrival, player: null, open: null, standIn: false };
}

export const isInFight = ({ match }: Table, seat: Seat): boolean =>
  match.arrivalOf(seat.fighter) === seat.arrival;

export const fightersOf = (table: Table, person: number): string[] =>
  table.seating.seats
    .filter((seat) => seat.player === person && isInFight(table, seat))
    .map(({ fighter }) => fighter);

/** The submissions that were let in for the next fight, but for any whose name is taken. */
export function admittedBeside({ seating }: Table, taken: readonly string[]): Sheet[] {
  const newcomers: Sheet[] = [];
  for (const { submission, admitted } of seating.players) {
    if (submission === null || !admitted) continue;
    const names = [...taken, ...newcomers.map(({ name }) => name)];
    if (matchName(submission.name, names) === undefined) newcomers.push(submission);
  }
  return newcomers;
}

/** Whether a person makes a fighter's picks, when no bot does. */
export function plays(table: Table, person: number, fighter: string): boolean {
  const seat = seatOf(table, fighter);
  if (person !== GAME_MASTER) return seat.player === person && !seat.standIn;
  return seat.standIn || findPlayer(table, seat.player)?.joined !== true;
}
