import { GAME_MASTER, type SeenPerson, type TableView } from '../../protocol/table-view.ts';

export const nameOf = ({ id, name }: SeenPerson): string =>
  name ?? (id === GAME_MASTER ? 'Game master' : `Player ${id}`);

export const personWith = (
  { people }: TableView,
  id: number | null | undefined,
): SeenPerson | undefined => people.find((person) => person.id === id);

export function nameAt(view: TableView, id: number): string {
  const person = personWith(view, id);
  return person ? nameOf(person) : 'A player';
}

export const fightersOf = ({ seats }: TableView, id: number): string[] =>
  seats.filter(({ player }) => player === id).map(({ fighter }) => fighter);

/** The people whose picks or dice the fight is waiting for. */
export function awaitedPeople({ waiting, seats, bots }: TableView): Set<number> {
  const people = waiting
    .filter(({ fighter, answered }) => !answered && !bots.some((bot) => bot.fighter === fighter))
    .map(({ fighter }) => {
      const seat = seats.find((other) => other.fighter === fighter);
      return (seat?.standIn ? null : seat?.player) ?? GAME_MASTER;
    });
  return new Set(people);
}
