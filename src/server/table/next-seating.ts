import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import type { Member } from '../../match/roster.ts';
import { partySide, type Seat, type Seating, type Table } from './table.ts';

export interface NextFight {
  readonly match: Match;
  /** The submissions that have come along. */
  readonly newcomers: readonly Sheet[];
  /** Whether its foes are those of the last fight's scenario. */
  readonly sameFoes: boolean;
}

/** Who sits where in the fight that a table is about to go on to. */
export function nextSeating(table: Table, next: NextFight): Seating {
  const { seating } = table;
  const seats = new Map<string, Seat>();
  for (const member of table.match.members()) {
    const seat = seating.seats.find(
      ({ fighter, arrival }) => fighter === member.fighter.name && arrival === member.arrival,
    );
    if (seat && keepsSeat(table, member, next)) seats.set(seat.fighter, { ...seat, arrival: 0 });
  }
  const players = seating.players.map((player) => {
    const { id, submission } = player;
    // One that could not come along is before the game master again.
    if (submission === null || !next.newcomers.includes(submission))
      return { ...player, admitted: false };
    const fighter = submission.name;
    seats.set(fighter, { fighter, arrival: 0, player: id, open: null, standIn: false });
    return { ...player, submission: null, admitted: false };
  });
  const seated = new Set([...seats.values()].map(({ player }) => player));
  return {
    ...seating,
    seats: [...seats.values()],
    players: players.filter(({ id, joined }) => joined || seated.has(id)),
  };
}

/** A seat follows a name, unless that would let its player in on a secret. */
function keepsSeat(table: Table, { fighter: last, arrival }: Member, next: NextFight): boolean {
  const heir = next.match.position.state.fighters.find(({ name }) => name === last.name);
  if (heir === undefined) return false;
  if (heir.hidden && table.match.arrivalOf(last.name) !== arrival) return false;
  if (last.side === partySide(table) && heir.side === partySide(next)) return true;
  const sameSide = heir.side === last.side;
  if (next.sameFoes && arrival === 0 && sameSide) return true;
  return !heir.hidden && (sameSide || !table.seating.settings.hideHp);
}
