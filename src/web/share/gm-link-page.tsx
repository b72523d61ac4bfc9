import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { GM_LINK_VERSION } from '../../protocol/gm-link.ts';
import type { Invitation } from '../../protocol/table-view.ts';
import { Button } from '../kit/button.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { messageOf } from '../kit/notices.tsx';
import { navigate, type PageProps } from '../shell/router.ts';
import { call, isClosed, tablePath } from './api.ts';
import { addressOf, keepPass } from './passes.ts';

const ASK_AGAIN =
  'Copy the whole link again from a device that runs the table, or ask the host for a new one.';

/** The server vouches for the token first, so that a bad link never takes the place of a good pass. */
async function takeOver([version, table, token]: readonly string[]): Promise<string> {
  if (Number(version) > GM_LINK_VERSION) {
    throw new InputError('It was made by a newer Quillon. Reload, and open the link again.');
  }
  if (!table || !token || !/^[\w.~-]+$/.test(token)) {
    throw new InputError(`Part of it is missing. ${ASK_AGAIN}`);
  }
  const { code } = await call<Invitation>(`${tablePath(table)}/invitation`, { token });
  const key = { table, role: 'gm' } as const;
  await keepPass(key, { token, code });
  return addressOf(key);
}

/** `#/gm/VERSION/TABLE/TOKEN` makes this browser a game master of a shared table. */
export function GmLinkPage({ route }: PageProps): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  // Before anything else, so that the token stays in no address bar and no Back button.
  useLayoutEffect(() => history.replaceState(null, '', '#/gm'), [route]);
  useEffect(() => {
    let here = true;
    setProblem(null);
    takeOver(route.path).then(
      (address) => here && navigate(address, { replace: true }),
      (error) =>
        setProblem(
          isClosed(error)
            ? `The link has been ended or cut short, or the table was deleted. ${ASK_AGAIN}`
            : messageOf(error),
        ),
    );
    return () => {
      here = false;
    };
  }, [route, tries]);
  if (problem === null) {
    return (
      <div class="page narrow">
        <h1>Finding your table…</h1>
      </div>
    );
  }
  return (
    <DeadEnd
      title="This link did not open"
      action={<Button onClick={() => setTries(tries + 1)}>Try again</Button>}
    >
      {problem}
    </DeadEnd>
  );
}
