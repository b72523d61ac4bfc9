import './share.css';
import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FightRecord } from '../../match/record.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { navigate } from '../shell/router.ts';
import { titleOf } from '../table/captions.ts';
import { HideHpToggle } from '../table/hide-hp-toggle.tsx';
import { SavedFight } from '../table/local/saved-fights.ts';
import { saveRecord } from '../table/save-record.ts';
import type { TableSession } from '../table/session.ts';
import { createTable, type Shared } from './new-table.ts';
import { HowToGetAServer, ServerFailure, useServer } from './no-server.tsx';

interface ShareProps {
  readonly session: TableSession;
  /** For a fight that takes its campaign along. Any other gets a new table to itself. */
  readonly share?: ((record: FightRecord) => Promise<Shared>) | undefined;
}

/** Moves a fight from this one screen to a shared table. */
export function ShareButton(props: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon={Share2} onClick={() => setOpen(true)}>
        <span class="share-label">Share</span>
      </Button>
      {open && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({
  session,
  share: withCampaign,
  onClose,
}: ShareProps & { onClose: () => void }): JSX.Element {
  const server = useServer();
  const [sending, setSending] = useState(false);
  const sealed = session.snapshot.value.requests.some(
    (open) => open.type === 'pick' && open.answered,
  );
  const share = async (): Promise<void> => {
    session.bots?.pause();
    const record = await session.record();
    const { invitation, kept } = await (withCampaign?.(record) ??
      createTable({ record }, titleOf(record.scenario.fighters)));
    navigate(invitation, { replace: true });
    if (kept) new SavedFight(session.fightId).remove();
  };
  const send = async (): Promise<void> => {
    setSending(true);
    if (!(await attempt(share))) setSending(false);
  };
  return (
    <Dialog title="Play on everyone’s phone" onClose={onClose}>
      {server?.state === 'missing' ? (
        <HowToGetAServer />
      ) : (
        <>
          <p>
            The fight moves to a shared table, just as it stands. Players scan a code and pick a
            fighter, and you play the rest from here.
            {withCampaign &&
              ' Its campaign goes with it, and any seats that players have are kept.'}
            {sealed && ' Secret picks that are not yet revealed will be made again.'}
          </p>
          <HideHpToggle />
        </>
      )}
      <ServerFailure server={server} />
      <div class="dialog-actions">
        {server?.state === 'missing' ? (
          <Button kind="primary" onClick={() => saveRecord(session)}>
            Save the record
          </Button>
        ) : (
          <Button kind="primary" icon={Share2} disabled={server === null || sending} onClick={send}>
            Share this fight
          </Button>
        )}
      </div>
    </Dialog>
  );
}
