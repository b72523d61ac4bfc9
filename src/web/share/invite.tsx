import { Copy, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isLoopback } from '../../protocol/loopback.ts';
import { Button } from '../kit/button.tsx';
import { Field, SelectField } from '../kit/fields.tsx';
import { attempt, Notice, notify } from '../kit/notices.tsx';
import { serverUrl } from './api.ts';
import { QrCode } from './qr-code.tsx';
import type { RemoteSession } from './remote-session.ts';

/** Where other devices reach the server, if they can, and a way to choose among several. */
export function useAddress(session: RemoteSession): {
  address: string | undefined;
  here: string;
  chooser: JSX.Element;
} {
  const here = serverUrl('.').href.replace(/\/$/, '');
  // A phone that went to "localhost" would look for the table on itself.
  const local = isLoopback(location.hostname);
  const [addresses, setAddresses] = useState<readonly string[] | null>(local ? null : [here]);
  const [chosen, setChosen] = useState<string | null>(null);
  useEffect(() => {
    if (local) void attempt(async () => setAddresses((await session.invitation()).addresses));
  }, [session, local]);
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
  return { address, here, chooser };
}

/** How players get in: a QR code, a short code and a link. */
export function Invite({ session, code }: { session: RemoteSession; code: string }): JSX.Element {
  const { address, here, chooser } = useAddress(session);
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
      <CopyField label="Link for a chat" text={link} />
      <a class="button" href={`#/join/${code}/watch`} target="_blank" rel="noopener">
        <Tv size={18} aria-hidden /> Open a spectator view for a TV
      </a>
    </>
  );
}

/** Players come to look at the code, so hidden fighters stay out of sight while it is up. */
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
