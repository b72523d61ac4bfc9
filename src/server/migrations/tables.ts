/** A table as earlier releases stored it, which is known by its having no campaign. */
import { CampaignLog } from '../../campaign/log.ts';
import { without } from '../../campaign/party.ts';
import { GM } from '../../core/fighters.ts';
import type { Sheet } from '../../core/scenario.ts';
import type { Match } from '../../match/match.ts';
import { campaignAround } from '../table/campaign.ts';
import { seatCharacters } from '../table/next-seating.ts';
import { type Seat, type Seating, SITS_OUT, seatOf, type Table } from '../table/table.ts';
import { drawId } from '../tokens.ts';

interface OldSeating extends Omit<Seating, 'seats'> {
  readonly seats: readonly (Omit<Seat, 'arrival'> & Partial<Seat>)[];
  /** Who played each of the party that was sitting out. */
  readonly absent?: readonly { readonly id: string; readonly player: number }[];
  /** What a campaign in a browser had sent of its party. */
  readonly sheets?: readonly Sheet[];
}

export function upgradeTable(old: Omit<Table, 'log' | 'seating'>, stored: OldSeating): Table {
  const { id, fightNumber, match } = old;
  const { absent = [], sheets = [], ...seating } = stored;
  // A seat that was stored by name alone is that of the latest fighter to bear the name.
  const latest = new Map(match.members().map(({ fighter, arrival }) => [fighter.name, arrival]));
  const seats: Seat[] = [
    ...stored.seats.map((seat) => ({
      ...seat,
      arrival: seat.arrival ?? latest.get(seat.fighter) ?? lastAdded(match, seat.fighter),
    })),
    ...absent.map(({ id: character, player }) => {
      const fighter = sheets.find(({ id }) => id === character)?.name ?? '';
      return { fighter, arrival: SITS_OUT, character, player, open: null, standIn: false };
    }),
  ];
  const start = campaignAround(id, fightNumber, match);
  const table = { ...old, seating: { ...seating, seats }, log: new CampaignLog(start) };
  seatCharacters(table, sheets.length > 0 ? drawId : undefined);
  const party = sheets.map((sheet) => ({
    ...without(sheet, ['side']),
    id: sheet.id ?? seatOf(table, sheet.name).character ?? drawId(),
  }));
  // Sheets for those who had fought were sent only once the result had been taken.
  const fought = sheets.some(({ id, name }) =>
    match.members().some(({ fighter }) => (id ? fighter.id === id : fighter.name === name)),
  );
  const current = fought && match.result !== null ? null : start.current;
  return { ...table, log: new CampaignLog({ ...start, party, current }) };
}

/** For a fighter whose adding has been undone, and may be redone. */
const lastAdded = (match: Match, name: string): number =>
  match
    .log(GM)
    .findLast(({ lines }) =>
      lines.some(({ event }) => event.kind === 'joined' && event.fighter === name),
    )?.revision ?? 0;
