import { fighterNamed } from '../../core/fighters.ts';
import type { Notice } from '../../protocol/table-view.ts';
import { changePlayer, findPlayer, seatsOf, type Table } from './table.ts';

/** What a player has that another's command can take: the names of fighters. */
interface Holdings {
  readonly seats: readonly string[];
  readonly sealed: readonly string[];
}

function holdingsOf(table: Table, player: number): Holdings {
  const { match } = table;
  return {
    seats: seatsOf(table, player).map(({ fighter }) => fighter),
    sealed: match.sealedPicks
      .filter((pick) => pick.player === String(player))
      .flatMap(({ request }) => match.findRequest(request)?.fighter ?? []),
  };
}

/**
 * Carries out a person's command, and leaves word for each other player whose seat or sealed pick
 * it has taken. The word is stored with the table, since their phone may be asleep.
 */
export function withNotices(table: Table, person: number, command: () => void): void {
  const { match } = table;
  const { revision, position } = match;
  const before = new Map(table.seating.players.map(({ id }) => [id, holdingsOf(table, id)]));
  command();
  const step = match.steps[revision];
  const revealed =
    step?.kind === 'picks' &&
    step.picks.some(({ fighter }) => !fighterNamed(position.state.fighters, fighter).hidden);
  for (const [id, had] of before) {
    const old = findPlayer(table, id)?.notices ?? [];
    const has = holdingsOf(table, id);
    // A seat that has only changed its name is not lost.
    const hasFewer = has.seats.length < had.seats.length;
    const freed = had.seats.filter((fighter) => hasFewer && !has.seats.includes(fighter));
    const discarded = had.sealed.filter((fighter) => !revealed && !has.sealed.includes(fighter));
    const notices: Notice[] = [
      ...old,
      ...freed.map((fighter): Notice => ({ kind: 'seat-freed', fighter })),
      ...discarded.map((fighter): Notice => ({ kind: 'pick-discarded', fighter })),
    ].filter((notice) => id !== person && stillHolds(notice, has, revealed));
    if (JSON.stringify(notices) !== JSON.stringify(old)) changePlayer(table, id, { notices });
  }
}

/** A seat may have been given back, and a reveal makes a lost pick old news. */
function stillHolds({ kind, fighter }: Notice, { seats }: Holdings, revealed: boolean): boolean {
  const seated = seats.some((name) => name === fighter);
  return kind === 'seat-freed' ? !seated : seated && !revealed;
}
