import { isAlly } from '../../campaign/play.ts';
import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import { partySide } from '../../match/party.ts';
import type { Member } from '../../match/roster.ts';
import { findPlayer, type Seat, SITS_OUT, seatOf, seatOfCharacter, type Table } from './table.ts';

/** A ruleset written by hand may keep no ids in its state, so the scenario's are used too. */
function partyIn(match: Match): Pick<Sheet, 'name' | 'id'>[] {
  const ids = new Map(match.scenario.fighters.map(({ name, id }) => [name, id]));
  return match.position.state.fighters
    .filter((fighter) => fighter.side === partySide(match) && !isAlly(fighter))
    .map(({ name, id }) => ({
      name,
      id: id ?? (match.arrivalOf(name) === 0 ? ids.get(name) : undefined),
    }));
}

/** Marks each seat of the party with its character's id. `newId` is for those that have none. */
export function seatCharacters(table: Table, newId?: () => string): void {
  const marked = new Map<Seat, Seat>();
  for (const { name, id } of partyIn(table.match)) {
    const seat = seatOf(table, name);
    const character = id ?? seat.character ?? newId?.();
    if (character !== undefined) marked.set(seat, { ...seat, character });
  }
  const others = table.seating.seats.filter((seat) => !marked.has(seat));
  table.seating = { ...table.seating, seats: [...others, ...marked.values()] };
}

/** Puts a fight in place of a table's last. A character keeps its seat, whether or not it is in it. */
export function seatNextFight(table: Table, next: Match, sameFoes: boolean): void {
  seatCharacters(table);
  const { seating, match } = table;
  const party = partyIn(next);
  const inNext = (seat: Seat, fighter: string): Seat => ({
    ...seat,
    fighter,
    arrival: next.arrivalOf(fighter) ?? 0,
  });
  const characters = seating.seats
    .filter((seat) => seatOfCharacter(table, seat.character) === seat)
    .flatMap((seat) => {
      const heir = party.find(({ id }) => id === seat.character);
      if (heir) return inNext(seat, heir.name);
      return findPlayer(table, seat.player)?.joined ? { ...seat, arrival: SITS_OUT } : [];
    });
  const foes = new Map<string, Seat>();
  for (const member of match.members()) {
    const seat = seating.seats.find(
      ({ fighter, arrival }) => fighter === member.fighter.name && arrival === member.arrival,
    );
    if (seat && keepsSeat(table, member, next, sameFoes))
      foes.set(seat.fighter, inNext(seat, seat.fighter));
  }
  const seats = [...characters, ...foes.values()];
  const players = seating.players
    .filter(({ id, joined }) => joined || seats.some(({ player }) => player === id))
    // A submission that could not come along is before the game master again.
    .map((player) => ({ ...player, admitted: false }));
  table.seating = { ...seating, seats, players };
  table.match = next;
  table.fightNumber++;
  seatCharacters(table);
}

/** A foe's seat follows its name, unless that would let its player in on a secret. */
function keepsSeat(
  table: Table,
  { fighter: last, arrival }: Member,
  next: Match,
  sameFoes: boolean,
): boolean {
  const heir = next.position.state.fighters.find(({ name }) => name === last.name);
  if (heir === undefined) return false;
  if (last.side === partySide(table.match) || heir.side === partySide(next)) return false;
  if (heir.hidden && table.match.arrivalOf(last.name) !== arrival) return false;
  const sameSide = heir.side === last.side;
  if (sameFoes && arrival === 0 && sameSide) return true;
  return !heir.hidden && (sameSide || !table.seating.settings.hideHp);
}
