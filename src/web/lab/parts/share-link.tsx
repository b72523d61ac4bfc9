import { Copy, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { leftBehindBy } from '../../../content/rulebook.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { makeLink, type Parcel } from '../../rulebook/link.ts';

const THIS_MACHINE = /^(localhost|127\.|\[::1\])/;

/** A button that shows a link which carries the parcel. */
export function ShareLink(props: { parcel: () => Parcel; children?: string }): JSX.Element {
  const [link, setLink] = useState<string | null>(null);
  const make = (): void => {
    const parcel = props.parcel();
    setLink(new URL(makeLink(parcel), location.href).href);
    const warning = parcel.kind === 'weapons' && leftBehindBy(parcel.armory);
    if (warning) notify(warning, 'warning');
  };
  return (
    <>
      <Button icon={Link} onClick={() => attempt(make)}>
        {props.children ?? 'Link'}
      </Button>
      {link !== null && <LinkDialog link={link} onClose={() => setLink(null)} />}
    </>
  );
}

function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    box.current?.select();
    // Over plain HTTP there is no `navigator.clipboard`, but the older command still works.
    const copied =
      document.execCommand('copy') ||
      (await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      ));
    notify(copied ? 'Copied the link.' : 'The link is selected. Copy it from the box.');
  };
  const hint = THIS_MACHINE.test(location.hostname)
    ? 'This address opens only on this computer. A friend with a Quillon of their own can paste the link into its Lab, under Import.'
    : 'Everything is in the link itself. Whoever opens it sees a preview before anything is saved.';
  return (
    <Dialog title="Send it to a friend" onClose={onClose}>
      <Field label="Link" hint={hint}>
        {(id) => (
          <textarea
            id={id}
            ref={box}
            class="input link-box"
            readOnly
            rows={4}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <div class="dialog-actions">
        <Button kind="primary" icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
    </Dialog>
  );
}
