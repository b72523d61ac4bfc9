import { Copy, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isLoopback } from '../../protocol/loopback.ts';
import type { Invitation } from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { Field, SelectField } from '../kit/fields.tsx';
import { attempt, Notice, notify } from '../kit/notices.tsx';
import { serverUrl } from './api.ts';
import { QrCode } from './qr-code.tsx';
import type { RemoteSession } from './remote-session.ts';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });

function addressesIn({ publicUrl, addresses }: Invitation, here: string): readonly string[] {
  if (publicUrl !== undefined) return [publicUrl];
  // A phone that went to "localhost" would look for the table on itself.
  return isLoopback(location.hostname) ? addresses : [here];
}

/** Where other devices reach the server, if they can, and a way to choose among several. */
export function useAddress(session: RemoteSession): {
  /** Null until the server has answered, and until then no link is sure. */
  invitation: Invitation | null;
  address: string | undefined;
  here: string;
  chooser: JSX.Element;
} {
  const here = serverUrl('.').href.replace(/\/$/, '');
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  useEffect(() => {
    void attempt(async () => setInvitation(await session.invitation()));
  }, [session]);
  const addresses = invitation && addressesIn(invitation, here);
  const address = chosen ?? addresses?.[0];
  const chooser = (
    <>
      {addresses?.length === 0 && (
        <Notice tone="warning">
          Other devices cannot reach this server. Connect this computer to the players’ network, and
          start Quillon without <code>--host</code>.
        </Notice>
      )}
      {addresses && addresses.length > 1 && address && (
        <SelectField
          label="Address"
          hint="This computer is on several networks. If phones cannot connect, try another."
          choices={addresses.map((value) => ({ value, label: value }))}
          value={address}
          onChange={setChosen}
        />
      )}
    </>
  );
  return { invitation, address, here, chooser };
}

/** How players get in: a QR code, a short code and a link. */
export function Invite({ session, code }: { session: RemoteSession; code: string }): JSX.Element {
  const { invitation, address, here, chooser } = useAddress(session);
  useConcealment(session);
  const link = `${address ?? here}/#/join/${code}`;
  return (
    <>
      <div class="invite">
        {address && <QrCode text={link} />}
        <div class="stack">
          {address && (
            <p>
              Scan this, or go to <strong>{address.replace(/^http:\/\//, '')}</strong> and join with
              the code
            </p>
          )}
          <p class="join-code" translate={false}>
            {code}
          </p>
        </div>
      </div>
      {chooser}
      {invitation && <CopyField label="Link for a chat" text={link} />}
      <a class="button" href={`#/join/${code}/watch`} target="_blank" rel="noopener">
        <Tv size={18} aria-hidden /> Open a spectator view for a TV
      </a>
      {invitation?.keptUntil && (
        <Notice>
          This server deletes idle tables. Unless you play on, this one may go from{' '}
          <time dateTime={invitation.keptUntil}>{when.format(new Date(invitation.keptUntil))}</time>
          . To keep its fights, save their records under Settings.
        </Notice>
      )}
    </>
  );
}

/** Players come to look at the code, so secrets stay out of sight while it is up. */
function useConcealment({ showHidden }: RemoteSession): void {
  useLayoutEffect(() => {
    if (!showHidden?.peek()) return undefined;
    showHidden.value = false;
    return () => {
      showHidden.value = true;
    };
  }, [showHidden]);
}

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    input.current?.select();
    // Browsers keep `navigator.clipboard` from plain HTTP, but allow the older command.
    notify(document.execCommand('copy') ? 'Copied.' : 'The link is selected. Copy it from there.');
  };
  return (
    <Field label={label}>
      {(id) => (
        <div class="copy-field">
          <input ref={input} id={id} class="input" readOnly value={text} />
          <Button icon={Copy} onClick={copy}>
            Copy
          </Button>
        </div>
      )}
    </Field>
  );
}
