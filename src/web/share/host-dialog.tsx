import { Download, Tent, UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../core/lists.ts';
import { GAME_MASTER, type SeenSeat, type Settings } from '../../protocol/table-view.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Segments, SelectField, Toggle } from '../kit/fields.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { rulesOf } from '../table/local-rules.ts';
import { saveRecord } from '../table/save-record.ts';
import { Petitions } from './banner.tsx';
import { GmLink } from './gm-link.tsx';
import { Invite } from './invite.tsx';
import { nameOf, personWith } from './people.ts';
import { Person, Presence } from './presence.tsx';
import type { RemoteSession } from './remote-session.ts';

const PARTS = [
  { value: 'invite', label: 'Invite' },
  { value: 'seats', label: 'Seats' },
  { value: 'settings', label: 'Settings' },
] as const;

const SETTINGS: readonly { key: keyof Settings; label: string; hint: string }[] = [
  { key: 'locked', label: 'Lock the table', hint: 'Nobody new can join or take a seat.' },
  {
    key: 'hideHp',
    label: 'Hide the foes’ HP',
    hint: 'Players see only their own side’s, and this screen conceals it too.',
  },
  { key: 'typedDice', label: 'Players may type in real dice', hint: 'Otherwise the server rolls.' },
];

interface SessionProps {
  readonly session: RemoteSession;
}

/** All that the game master decides about a shared table. */
export function HostDialog(
  props: SessionProps & { code: string; onClose: () => void },
): JSX.Element {
  const { session } = props;
  const [part, setPart] = useState<(typeof PARTS)[number]['value']>('invite');
  return (
    <Dialog title="Shared table" onClose={props.onClose}>
      <Segments hideLabel label="Part" choices={PARTS} value={part} onChange={setPart} />
      <Petitions session={session} />
      {part === 'invite' && <Invite session={session} code={props.code} />}
      {part === 'invite' && <Presence view={session.table.value} />}
      {part === 'seats' && <Seats session={session} />}
      {part === 'settings' && <TableSettings session={session} />}
    </Dialog>
  );
}

function Seats({ session }: SessionProps): JSX.Element {
  const { seats, people } = session.table.value;
  const guests = people.filter(({ id }) => id !== GAME_MASTER);
  return (
    <>
      <ul class="seat-rows">
        {seats
          .filter(({ dead }) => !dead)
          .map((seat) => (
            <SeatRow key={seat.fighter} session={session} seat={seat} />
          ))}
      </ul>
      {guests.length > 0 && <h3 class="eyebrow">People</h3>}
      <ul class="guests">
        {guests.map((person) => (
          <li key={person.id}>
            <Person person={person} />
            <IconButton
              icon={UserX}
              label={`Send ${nameOf(person)} away`}
              onClick={() => attempt(() => session.dismiss(person.id))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function SeatRow({ session, seat }: SessionProps & { seat: SeenSeat }): JSX.Element {
  const view = session.table.value;
  const { fighter, player, open, standIn } = seat;
  const holder = personWith(view, player);
  const bot = view.bots.find((other) => other.fighter === fighter)?.bot;
  const keeper = bot === undefined ? 'You' : `The ${bot} bot`;
  const choices = [
    { value: 'kept', label: keeper },
    { value: 'open', label: `${keeper}, until a player takes it` },
    ...view.people
      .filter(({ id }) => id !== GAME_MASTER)
      .map((person) => ({ value: `${person.id}`, label: nameOf(person) })),
    ...(holder ? [{ value: 'lent', label: `You, for ${nameOf(holder)}` }] : []),
  ];
  const choose = (value: string): Promise<void> => {
    if (value === 'lent') return session.send('seats', { fighter, standIn: true });
    if (value !== 'kept' && value !== 'open')
      return session.send('seats', { fighter, player: Number(value) });
    return session.send('seats', { fighter, player: null, open: value === 'open' });
  };
  const held = standIn ? 'lent' : `${player}`;
  const free = open ? 'open' : 'kept';
  return (
    <li>
      <SelectField
        label={fighter}
        choices={choices}
        value={holder ? held : free}
        onChange={(value) => attempt(() => choose(value))}
      />
    </li>
  );
}

function TableSettings({ session }: SessionProps): JSX.Element {
  const { settings, fightNumber, campaign, fight } = session.table.value;
  const name = (name: string): Promise<void> =>
    session.send('steps', { revision: campaign.revision ?? 0, step: { kind: 'set', name } });
  return (
    <>
      {SETTINGS.map(({ key, ...words }) => (
        <Toggle
          key={key}
          {...words}
          value={settings[key]}
          onChange={(value) => attempt(() => session.send('settings', { [key]: value }))}
        />
      ))}
      <GmLink session={session} />
      {campaign.name === '' && rulesOf(fight) && (
        <NameButton
          icon={Tent}
          label="Make this a campaign"
          title="Name the campaign"
          hint="You can then edit the party between fights, prepare encounters, and look back."
          onSave={name}
        />
      )}
      <h3 class="eyebrow">Save a record</h3>
      <div class="row">
        {range(1, fightNumber).map((fight) => (
          <Button
            key={fight}
            icon={Download}
            onClick={() => saveRecord({ record: () => session.record(fight) })}
          >
            {fight === fightNumber ? 'This fight' : `Fight ${fight}`}
          </Button>
        ))}
      </div>
    </>
  );
}
