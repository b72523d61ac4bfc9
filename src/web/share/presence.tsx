import { Eye, Hourglass, LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { GAME_MASTER, type SeenPerson, type TableView } from '../../protocol/table-view.ts';
import { awaitedPeople, fightersOf, nameOf, personWith } from './people.ts';

/** A name with a lamp, which is a ring when unlit so that colour is not the only sign. */
export const Person = ({ person }: { person: SeenPerson }): JSX.Element => (
  <>
    <span class={person.connected ? 'lamp lit' : 'lamp'} />
    <span class="person-name">{nameOf(person)}</span>
    {!person.connected && <span class="away"> away</span>}
  </>
);

/** Who is at the table, who is connected, and who is being waited for. */
export function Presence({ view }: { view: TableView }): JSX.Element {
  const awaited = awaitedPeople(view);
  const playing = view.people.filter(
    ({ id }) => id === GAME_MASTER || fightersOf(view, id).length > 0,
  );
  const watching = view.people.filter(
    (person) => person.connected && !playing.includes(person),
  ).length;
  return (
    <ul class="presence" aria-label="At the table">
      {playing.map((person) => (
        <li key={person.id} class={awaited.has(person.id) ? 'chip awaited' : 'chip'}>
          <Person person={person} />
          {awaited.has(person.id) && (
            <Hourglass size={12} role="img" aria-label="is being waited for" />
          )}
        </li>
      ))}
      {watching > 0 && (
        <li class="chip">
          <Eye size={12} aria-hidden /> {watching} watching
        </li>
      )}
      {view.settings.locked && (
        <li class="chip">
          <LockKeyhole size={12} aria-hidden /> locked
        </li>
      )}
    </ul>
  );
}

/** The mark on a fighter's card that says who else plays it. */
export function SeatBadge({
  view,
  fighter,
}: {
  view: TableView;
  fighter: string;
}): JSX.Element | null {
  const seat = view.seats.find((other) => other.fighter === fighter);
  const person = personWith(view, seat?.standIn ? GAME_MASTER : seat?.player);
  if (person === undefined || (person.id === view.you && !seat?.standIn)) return null;
  return (
    <span class="chip seat-badge">
      <Person person={person} />
    </span>
  );
}
