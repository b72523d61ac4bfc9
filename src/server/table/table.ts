import type { CampaignLog } from '../../campaign/log.ts';
import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import {
  GAME_MASTER,
  type Notice,
  type SeenCampaign,
  type Settings,
} from '../../protocol/table-view.ts';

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
  /** The player that they say they were, on another device. It waits for the game master. */
  readonly was?: number | undefined;
  /** What has been taken from them since their last command. */
  readonly notices?: readonly Notice[];
}

/** The arrival of a character who is not in the table's fight. */
export const SITS_OUT = -1;

/** A seat is one fighter's, and never passes to another that comes to bear its name. */
export interface Seat {
  readonly fighter: string;
  /** The revision at which that fighter joined the fight, or `SITS_OUT`. */
  readonly arrival: number;
  /** The id of its character, by which it goes from fight to fight. */
  readonly character?: string;
  readonly player: number | null;
  /** Null leaves it to the default, by which the first side is open. */
  readonly open: boolean | null;
  readonly standIn: boolean;
  /** Whether it was its player who last chose its bot, and not the game master. */
  readonly delegated?: boolean;
  /** Whether its dice are rolled without asking. */
  readonly rollsItself?: boolean;
}

/** Who is at a table, and on what terms. It is stored as JSON, and replaced rather than changed. */
export interface Seating {
  readonly settings: Settings;
  readonly players: readonly Player[];
  /** The highest number that a player has had, so that none is given twice. */
  readonly lastPlayer: number;
  /** A fighter that is not listed has a free seat. One that has left keeps its own, for an undo. */
  readonly seats: readonly Seat[];
}

/** A shared table. Whatever refuses a command does so before it changes anything here. */
export interface Table {
  readonly id: string;
  readonly code: string;
  fightNumber: number;
  match: Match;
  seating: Seating;
  /** Every table is a campaign, though perhaps with no name. `match` is its latest fight. */
  log: CampaignLog;
}

export const stageOf = ({ log: { campaign } }: Table): SeenCampaign['stage'] =>
  campaign.shared ? (campaign.current ? 'fight' : 'between') : 'home';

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

/** A character that was renamed has a seat under each name, for an undo. This is the one in use. */
export function seatOfCharacter(table: Table, id: string | undefined): Seat | undefined {
  const seats =
    id === undefined ? [] : table.seating.seats.filter(({ character }) => character === id);
  return seats.find((seat) => isInFight(table, seat)) ?? seats.at(-1);
}

/** A person's seats in the fight, and those of their characters who are out of it. */
export const seatsOf = (table: Table, person: number): Seat[] =>
  table.seating.seats.filter(
    (seat) =>
      seat.player === person &&
      (isInFight(table, seat) || seatOfCharacter(table, seat.character) === seat),
  );

/** Whether a person makes a fighter's picks, when no bot does. */
export function plays(table: Table, person: number, fighter: string): boolean {
  const seat = seatOf(table, fighter);
  if (person !== GAME_MASTER) return seat.player === person && !seat.standIn;
  return seat.standIn || findPlayer(table, seat.player)?.joined !== true;
}
