import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withLibrary } from '../../content/tables/abilities.ts';
import type { SeenFighter } from '../../core/ruleset.ts';
import type { SeenSeat } from '../../protocol/table-view.ts';
import { newFighter, usualDraft, weaponsIn } from '../builder/draft.ts';
import { FighterEditor } from '../builder/fighter-editor.tsx';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { definedIn } from '../table/abilities.ts';
import { RealDiceToggle } from '../table/real-dice-toggle.tsx';
import { rulesOf, skinOf } from '../table/skins.ts';
import { personWith } from './people.ts';
import { Person } from './presence.tsx';
import type { RemoteSession } from './remote-session.ts';

/** Where a player takes fighters, gives them up, or brings their own. */
export function SeatPicker({ session }: { session: RemoteSession }): JSX.Element {
  const { fight, seats, settings, submissions } = session.table.value;
  const [writing, setWriting] = useState(false);
  const offered = fight.fighters.flatMap((fighter) => {
    const seat = seats.find((other) => other.fighter === fighter.name);
    return seat && (seat.open || seat.player !== null) ? [{ fighter, seat }] : [];
  });
  const [waiting] = submissions;
  const [anyone] = fight.fighters;
  const ruleset = rulesOf(fight);
  return (
    <div class="stack" data-ruleset={fight.ruleset}>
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
        <FighterEditor
          sheetOnly
          title="Your own fighter"
          action="Send to the game master"
          ruleset={ruleset}
          armory={weaponsIn(session.snapshot.value.weapons)}
          bands={anyone && skinOf(fight).sheet(anyone, fight).bands}
          abilities={withLibrary(ruleset.id, definedIn(session))}
          sides={[]}
          fighter={{ ...newFighter(ruleset, 'party', [], usualDraft(ruleset)), name: '' }}
          onSave={(fighter) => session.send('submissions', { fighter })}
          onClose={() => setWriting(false)}
        />
      )}
    </div>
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
  const { arms } = skinOf(view.fight).sheet(fighter, view.fight);
  return (
    <li class={own ? 'card own' : 'card'}>
      <p>
        <strong>{name}</strong>
        <span class="hint">{[arms, hp !== null && `${hp} HP`].filter(Boolean).join(' · ')}</span>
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
