import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numbersInWords } from '../../core/character-words.ts';
import { foldName } from '../../core/names.ts';
import type { SeenFighter } from '../../core/ruleset.ts';
import type { SeenSeat } from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { rulesOf } from '../table/local-rules.ts';
import { RealDiceToggle } from '../table/real-dice-toggle.tsx';
import { skinOf } from '../table/skins.ts';
import { OwnFighter } from './own-fighter.tsx';
import { nameAt, personWith } from './people.ts';
import { Person } from './presence.tsx';
import type { RemoteSession } from './remote-session.ts';

/** Where a player takes fighters, gives them up, or brings their own. */
export function SeatPicker({ session }: { session: RemoteSession }): JSX.Element {
  const { fight, seats, settings, submissions } = session.table.value;
  const [writing, setWriting] = useState(false);
  const offered = fight.fighters.flatMap((fighter) => {
    const seat = seats.find((other) => other.fighter === fighter.name);
    return seat && !seat.dead && (seat.open || seat.player !== null) ? [{ fighter, seat }] : [];
  });
  const [waiting] = submissions;
  const ruleset = rulesOf(fight);
  return (
    <div class="stack" data-ruleset={fight.ruleset}>
      <Comeback session={session} />
      {settings.locked && <Notice>The table is locked, so no seat can be taken for now.</Notice>}
      {offered.length === 0 && (
        <p class="muted">The game master has opened no fighter to players.</p>
      )}
      {settings.typedDice && (
        <RealDiceToggle label="I roll real dice" hint="Otherwise they are rolled for you." />
      )}
      <ul class="seat-cards">
        {offered.map((offer) => (
          <SeatCard key={offer.seat.fighter} session={session} {...offer} />
        ))}
      </ul>
      {waiting && (
        <Notice>
          {waiting.sheet.name}{' '}
          {waiting.admitted
            ? 'is in, and will join the next fight.'
            : 'is waiting for the game master to let them in.'}
        </Notice>
      )}
      {ruleset && (
        <Button icon={Plus} disabled={settings.locked} onClick={() => setWriting(true)}>
          Bring your own fighter
        </Button>
      )}
      {ruleset && writing && (
        <OwnFighter session={session} ruleset={ruleset} onClose={() => setWriting(false)} />
      )}
    </div>
  );
}

/** A seat stays in the browser that took it, so one who has changed phones must ask for theirs. */
function Comeback({ session }: { session: RemoteSession }): JSX.Element | null {
  const view = session.table.value;
  const { people, you, returns, seats, sheets } = view;
  const own = foldName(nameAt(view, you));
  const others = people.filter(
    ({ id, name, connected }) =>
      id !== you && name !== null && (!connected || foldName(name) === own),
  );
  if (others.length === 0 || sheets || seats.some(({ player }) => player === you)) return null;
  const [asked] = returns;
  if (asked)
    return (
      <Notice>
        The game master is being asked to give you the seats of {nameAt(view, asked.was)}.
      </Notice>
    );
  return (
    <section class="stack" aria-label="On a new phone?">
      <p class="hint">
        Did you play here on another phone? Say who you are, and the game master can give your seats
        back.
      </p>
      <div class="row">
        {others.map(({ id, name }) => (
          <Button key={id} onClick={() => attempt(() => session.send('returns', { player: id }))}>
            I am {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

function SeatCard(props: {
  session: RemoteSession;
  fighter: SeenFighter;
  seat: SeenSeat;
}): JSX.Element {
  const { session, fighter, seat } = props;
  const { name, hp } = fighter;
  const view = session.table.value;
  const holder = personWith(view, seat.player);
  const own = seat.player === view.you;
  // Between fights these are the last fight's figures, which rests and potions have left behind.
  const showsHp = hp !== null && view.campaign.stage === 'fight';
  const { arms } = skinOf(view.fight).sheet(fighter, view.fight);
  return (
    <li class={own ? 'card own' : 'card'}>
      <p>
        <strong>{name}</strong>
        <span class="hint">
          {[...numbersInWords(fighter.class), arms, showsHp && `${hp} HP`]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
      {own && (
        <Button
          aria-label={`Give up ${name}`}
          onClick={() => attempt(() => session.send('seats', { fighter: name, player: null }))}
        >
          Give up
        </Button>
      )}
      {!own && holder && (
        <span class="chip">
          <Person person={holder} />
        </span>
      )}
      {!holder && (
        <Button
          kind="primary"
          aria-label={`Play ${name}`}
          disabled={view.settings.locked}
          onClick={() => attempt(() => session.send('claims', { fighter: name }))}
        >
          Play
        </Button>
      )}
    </li>
  );
}
