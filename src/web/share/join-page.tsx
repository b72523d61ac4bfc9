import './share.css';
import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { CODE_LENGTH, parseJoinCode } from '../../protocol/join-code.ts';
import type { Admission } from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { Field, TextField } from '../kit/fields.tsx';
import { Form } from '../kit/forms.tsx';
import { messageOf, Notice } from '../kit/notices.tsx';
import { navigate, type PageProps, useTitle } from '../shell/router.ts';
import { call } from './api.ts';
import { ServerFailure, useServer } from './no-server.tsx';
import { addressOf, keepPass, type PassKey, passes, type Role } from './passes.ts';
import { TableList } from './table-list.tsx';

/** The pass that this browser already has for a code, so that a second scan finds the same seat. */
const knownPass = (code: string, role: Role): PassKey | undefined =>
  passes().find(
    ({ key, pass }) => key.role === role && pass.status === 'read' && pass.value.code === code,
  )?.key;

async function enter(code: string, role: Role, name?: string): Promise<void> {
  let key = knownPass(code, role);
  if (key === undefined) {
    const { id, token } = await call<Admission>('api/join', { body: { code, name } });
    key = { table: id, role };
    await keepPass(key, { token, code });
  }
  navigate(addressOf(key), { replace: true });
}

/** `#/join`, `#/join/CODE` from a QR code, and `#/join/CODE/watch` for a spectator. */
export const JoinPage = ({ route: { path } }: PageProps): JSX.Element => (
  <JoinForm key={path.join()} given={parseJoinCode(path[0] ?? '')} watch={path[1] === 'watch'} />
);

function JoinForm({ given, watch }: { given: string; watch: boolean }): JSX.Element {
  useTitle('Join a table');
  const server = useServer();
  const [code, setCode] = useState(given);
  const [name, setName] = useState('');
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const join = async (role: Role): Promise<void> => {
    setSending(true);
    setProblem(null);
    try {
      await enter(
        parseJoinCode(code),
        role,
        name.trim() || (role === 'spectator' ? 'Spectator' : undefined),
      );
    } catch (error) {
      setProblem(messageOf(error));
      setSending(false);
    }
  };
  useEffect(() => {
    if (watch) void join('spectator');
    else if (knownPass(given, 'player')) void join('player');
  }, []);
  const ready = parseJoinCode(code) !== '' && !sending;
  return (
    <div class="page narrow">
      <h1>Join a table</h1>
      <ServerFailure server={server} />
      {server?.state === 'missing' && (
        <Notice tone="warning">
          No Quillon server answers at this address. Use the one that your game master’s screen
          shows.
        </Notice>
      )}
      <Form class="card stack" onSubmit={() => join('player')}>
        <Field
          label="Code"
          hint={`The ${CODE_LENGTH} letters and digits on the game master’s screen.`}
        >
          {(id) => (
            <input
              id={id}
              class="input join-code"
              required
              maxLength={2 * CODE_LENGTH}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          )}
        </Field>
        <TextField
          label="Your name"
          required
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        {problem && <Notice tone="error">{problem}</Notice>}
        <Button kind="primary" type="submit" disabled={sending}>
          Join
        </Button>
        <Button kind="quiet" icon={Tv} disabled={!ready} onClick={() => join('spectator')}>
          Watch, as on a TV
        </Button>
      </Form>
      <TableList />
    </div>
  );
}
