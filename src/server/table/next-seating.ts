import { without } from '../../campaign/party.ts';
import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import { partySide } from '../../match/party.ts';
import type { Member } from '../../match/roster.ts';
import { findPlayer, type Seat, type Seating, type Table } from './table.ts';

export interface NextFight {
  readonly match: Match;
  /** The submissions that have come along. */
  readonly newcomers: readonly Sheet[];
  /** Whether its foes are those of the last fight's scenario. */
  readonly sameFoes: boolean;
  /** Whether the party is known for what it is, so that no seat passes into or out of it by name. */
  readonly carried: boolean;
}

/** Who sits where in the fight that a table is about to go on to. */
export function nextSeating(table: Table, next: NextFight): Seating {
  const { seating } = table;
  const seats = new Map<string, Seat>();
  const playersById = new Map(seating.absent?.map(({ id, player }) => [id, player]));
  const party = next.match.position.state.fighters.filter(
    ({ side }) => side === partySide(next.match),
  );
  for (const member of table.match.members()) {
    const seat = seating.seats.find(
      ({ fighter, arrival }) => fighter === member.fighter.name && arrival === member.arrival,
    );
    if (seat === undefined) continue;
    const { id, side } = member.fighter;
    if (next.carried && id !== undefined && side === partySide(table.match)) {
      const heir = party.find((fighter) => fighter.id === id);
      if (heir) seats.set(heir.name, { ...seat, fighter: heir.name, arrival: 0 });
      else if (seat.player !== null) playersById.set(id, seat.player);
    } else if (keepsSeat(table, member, next)) seats.set(seat.fighter, { ...seat, arrival: 0 });
  }
  const absent = [...playersById].flatMap(([id, player]) => {
    if (!findPlayer(table, player)?.joined) return [];
    const fighter = party.find((other) => other.id === id)?.name;
    if (fighter === undefined) return { id, player };
    if (!seats.has(fighter)) seats.set(fighter, takenSeat(fighter, player));
    return [];
  });
  const players = seating.players.map((player) => {
    const { id, submission } = player;
    // One that could not come along is before the game master again.
    if (submission === null || !next.newcomers.includes(submission))
      return { ...player, admitted: false };
    seats.set(submission.name, takenSeat(submission.name, id));
    return { ...player, submission: null, admitted: false };
  });
  const seated = new Set([...seats.values()].map(({ player }) => player));
  return {
    ...without(seating, ['absent', 'sheets']),
    ...(absent.length > 0 && { absent }),
    seats: [...seats.values()],
    players: players.filter(({ id, joined }) => joined || seated.has(id)),
  };
}

const takenSeat = (fighter: string, player: number): Seat => ({
  fighter,
  arrival: 0,
  player,
  open: null,
  standIn: false,
});

/** A seat follows a name, unless that would let its player in on a secret. */
function keepsSeat(table: Table, { fighter: last, arrival }: Member, next: NextFight): boolean {
  const heir = next.match.position.state.fighters.find(({ name }) => name === last.name);
  if (heir === undefined) return false;
  if (heir.hidden && table.match.arrivalOf(last.name) !== arrival) return false;
  if (last.side === partySide(table.match) && heir.side === partySide(next.match)) return true;
  if (next.carried && (last.side === partySide(table.match) || heir.side === partySide(next.match)))
    return false;
  const sameSide = heir.side === last.side;
  if (next.sameFoes && arrival === 0 && sameSide) return true;
  return !heir.hidden && (sameSide || !table.seating.settings.hideHp);
}
