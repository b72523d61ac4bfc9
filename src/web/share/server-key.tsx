import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { Setting } from '../browser/storage.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Field } from '../kit/fields.tsx';
import { Form, useSubmit } from '../kit/forms.tsx';
import { messageOf, Notice } from '../kit/notices.tsx';
import { interruption } from '../shell/interruption.ts';
import { serverUrl } from './api.ts';

/** All that a header can carry, and so all that a server takes for its key. */
const POSSIBLE_KEY = /^[!-~]+$/;
const WRONG_KEY = 'That is not this server’s key. Capitals count.';

/** Servers under two paths of one address share a browser's store, but not a key. */
const storedKey = (): Setting<string> =>
  new Setting(`server-key.${serverUrl('.').pathname}`, String);

const wantsKey = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'unauthorized';

/** Sends a request that may need the server's key, and asks for the key if this browser lacks it. */
export async function withServerKey<Reply>(send: (key?: string) => Promise<Reply>): Promise<Reply> {
  try {
    return await send(storedKey().read());
  } catch (error) {
    if (!wantsKey(error)) throw error;
  }
  const left = new AbortController();
  try {
    return await new Promise<Reply>((resolve, reject) => {
      const tryKey = async (key: string): Promise<void> => {
        resolve(await send(key));
        storedKey().write(key);
      };
      const giveUp = (): void =>
        reject(new InputError('No table was made, since this server needs its key.'));
      addEventListener('hashchange', giveUp, { signal: left.signal });
      interruption.value = <KeyDialog tryKey={tryKey} onClose={giveUp} />;
    });
  } finally {
    left.abort();
    interruption.value = null;
  }
}

function KeyDialog(props: {
  tryKey: (key: string) => Promise<void>;
  onClose: () => void;
}): JSX.Element {
  const [key, setKey] = useState('');
  const send = async (): Promise<void> => {
    if (!POSSIBLE_KEY.test(key)) throw new InputError(WRONG_KEY);
    await props.tryKey(key);
  };
  const { submit, sending, problem } = useSubmit(key, send, (error) =>
    wantsKey(error) ? WRONG_KEY : messageOf(error),
  );
  return (
    <Dialog title="This server has a key" onClose={props.onClose}>
      <Form class="stack" onSubmit={submit}>
        <Field
          label="Key"
          hint="Its host knows it. This browser remembers it, and players need none."
        >
          {(id) => (
            <input
              id={id}
              class="input"
              type="password"
              required
              autofocus
              onInput={(event) => setKey(event.currentTarget.value.trim())}
            />
          )}
        </Field>
        {problem && <Notice tone="error">{problem}</Notice>}
        <div class="dialog-actions">
          <Button kind="primary" type="submit" disabled={sending}>
            Make the table
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
