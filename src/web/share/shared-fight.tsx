import { ChevronsRight, LogOut, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SheetsSlot, useCampaignAtTable } from '../campaign/slots.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt, notify } from '../kit/notices.tsx';
import { navigate } from '../shell/router.ts';
import { FightScreen } from '../table/fight-screen.tsx';
import { rulesOf } from '../table/local-rules.ts';
import { Banner, Notices, Petitions } from './banner.tsx';
import { HostDialog } from './host-dialog.tsx';
import { NextFightDialog } from './next-fight.tsx';
import { forgetPass, type PassKey } from './passes.ts';
import { Presence, SeatBadge } from './presence.tsx';
import type { RemoteSession } from './remote-session.ts';
import { SeatPicker } from './seat-picker.tsx';

const BUZZ_MS = 120;

const STAGES = {
  between: 'The party is between fights. The next will show here when it starts.',
  home: 'The game master has taken the campaign home. Every seat is kept for when it comes back.',
};

interface SharedFightProps {
  readonly session: RemoteSession;
  readonly passKey: PassKey;
  readonly code: string;
  /** Whether to open on the invitation, as when the fight has just been shared. */
  readonly inviting: boolean;
  /** Word of a lost connection, if there is any. */
  readonly children: ComponentChildren;
}

/** The screens of a fight on one device, with what a shared table adds to them. */
export function SharedFight({
  session,
  passKey,
  code,
  inviting,
  children,
}: SharedFightProps): JSX.Element {
  const view = session.table.value;
  const { role } = passKey;
  const [dialog, setDialog] = useState<'people' | 'next' | null>(inviting ? 'people' : null);
  const [watching, setWatching] = useState(false);
  const showPeople = (): void => setDialog('people');
  const close = (): void => setDialog(null);
  const campaign = useCampaignAtTable(session);
  useVerdict(session);
  useBuzz(
    role === 'player' &&
      session.snapshot.value.requests.some((open) => open.type === 'pick' && !open.answered),
  );

  const leave = async (): Promise<void> => {
    await session.dismiss(view.you);
    forgetPass(passKey);
    navigate('#/');
  };
  const label = role === 'gm' ? 'Players and seats' : 'Your seats';
  const { name, stage } = view.campaign;
  const isUnseated = role === 'player' && session.snapshot.value.own.length === 0;
  const needsCharacter = view.sheets?.every(({ status }) => status === 'dead') ?? isUnseated;
  // A campaign that this browser can open goes on from its own page.
  const goesOnHere = role === 'gm' && stage !== 'home' && (name === '' || !rulesOf(view.fight));
  const afterwards =
    campaign?.afterwards ??
    (goesOnHere && (
      <Button kind="primary" icon={ChevronsRight} onClick={() => setDialog('next')}>
        Next fight
      </Button>
    ));
  const news = (
    <>
      {children}
      <Notices session={session} />
      <SheetsSlot session={session} />
    </>
  );
  const screen = (): JSX.Element => {
    if (stage !== 'fight') {
      return (
        <div class="page narrow" data-ruleset={view.fight.ruleset}>
          <h1>{name || 'A shared table'}</h1>
          <p class="muted">{STAGES[stage]}</p>
          <Presence view={{ ...view, waiting: [] }} />
          {news}
          {role === 'gm' && <Petitions session={session} />}
          {needsCharacter && <SeatPicker session={session} />}
          <div class="row">
            {afterwards}
            {role !== 'spectator' && (
              <Button icon={Users} onClick={showPeople}>
                {label}
              </Button>
            )}
          </div>
        </div>
      );
    }
    if (isUnseated && !watching) {
      return (
        <div class="page narrow" data-ruleset={view.fight.ruleset}>
          <h1>{view.sheets ? 'You sit this fight out' : 'Pick your fighter'}</h1>
          {news}
          <SeatPicker session={session} />
          <Button kind="quiet" onClick={() => setWatching(true)}>
            Just watch for now
          </Button>
        </div>
      );
    }
    return (
      <FightScreen
        key={view.fightNumber}
        session={session}
        tools={
          role !== 'spectator' && <IconButton icon={Users} label={label} onClick={showPeople} />
        }
        banner={
          <>
            {children}
            {campaign?.banner}
            <Banner session={session} />
            <SheetsSlot session={session} />
          </>
        }
        badge={(fighter) => <SeatBadge view={view} fighter={fighter} />}
        afterwards={afterwards}
      />
    );
  };
  return (
    <>
      {screen()}
      {dialog === 'next' && <NextFightDialog session={session} onClose={close} />}
      {dialog === 'people' && role === 'gm' && (
        <HostDialog session={session} code={code} onClose={close} />
      )}
      {dialog === 'people' && role === 'player' && (
        <Dialog title={label} onClose={close}>
          <SeatPicker session={session} />
          <Button kind="quiet" icon={LogOut} onClick={() => attempt(leave)}>
            Leave the table
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** Tells a player that their own fighter was turned away. One that is let in is plain to see. */
function useVerdict(session: RemoteSession): void {
  const { submissions, you } = session.table.value;
  const waiting = submissions.find(({ player }) => player === you)?.sheet.name;
  const { own } = session.snapshot.value;
  const last = useRef({ waiting, own });
  useEffect(() => {
    const { waiting: sent, own: had } = last.current;
    // It may have come in under a number, if its name was taken.
    if (sent && !waiting && own.every((fighter) => had.includes(fighter)))
      notify(`The game master did not let ${sent} in.`, 'warning');
    last.current = { waiting, own };
  }, [waiting, own]);
}

/** A phone that can buzz does so as its turn comes. Browsers allow it only after a first tap. */
function useBuzz(due: boolean): void {
  useEffect(() => {
    if (due && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [due]);
}
