import { MonitorSmartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { attempt, Notice, notify } from '../kit/notices.tsx';
import { CopyField, useAddress } from './invite.tsx';
import { keepPass } from './passes.ts';
import { QrCode } from './qr-code.tsx';
import type { RemoteSession } from './remote-session.ts';

/** Players look at this screen, so the link is shown only when it is asked for. */
export function GmLink({ session }: { session: RemoteSession }): JSX.Element {
  const [shown, setShown] = useState(false);
  if (shown) return <ShownLink session={session} />;
  return (
    <Button icon={MonitorSmartphone} onClick={() => setShown(true)}>
      Run this table from another device
    </Button>
  );
}

function ShownLink({ session }: { session: RemoteSession }): JSX.Element {
  const { invitation, address, here, chooser } = useAddress(session);
  const link = `${address ?? here}/${session.gmLink}`;
  const end = async (code: string): Promise<void> => {
    const token = await session.renewPass();
    await keepPass({ table: session.id, role: 'gm' }, { token, code });
    notify('That link is ended, and only this browser runs the table now. Make a new backup.');
  };
  return (
    <>
      <Notice tone="warning">
        Whoever opens this runs the table, and sees all that you see. Keep it from your players.
      </Notice>
      {address && (
        <div class="invite">
          <QrCode text={link} />
        </div>
      )}
      {chooser}
      {invitation && (
        <>
          <CopyField label="Game master’s link" text={link} />
          <Button onClick={() => attempt(() => end(invitation.code))}>End this link</Button>
          <p class="hint">If it has leaked. Your other devices will need the new one.</p>
        </>
      )}
    </>
  );
}
