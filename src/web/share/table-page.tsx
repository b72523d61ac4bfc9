import './share.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalized } from '../../core/wording.ts';
import { Button } from '../kit/button.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { Notice } from '../kit/notices.tsx';
import { navigate, type PageProps } from '../shell/router.ts';
import { titleOf, verdictOf } from '../table/captions.ts';
import { roundOf } from '../table/skins.ts';
import {
  addressOf,
  forgetPass,
  keepPass,
  type Pass,
  type PassKey,
  parsePassKey,
  readPass,
} from './passes.ts';
import type { RemoteSession } from './remote-session.ts';
import { SharedFight } from './shared-fight.tsx';
import { useTable } from './use-table.ts';

/** `#/table/ID/ROLE` is a shared table, opened by the pass that this browser holds for it. */
export function TablePage({ route }: PageProps): JSX.Element {
  const key = parsePassKey(route.path);
  const pass = key && readPass(key);
  if (key && pass?.status === 'read') {
    return <Connected key={pass.value.token} passKey={key} pass={pass.value} />;
  }
  return (
    <DeadEnd
      title="This browser has no seat here"
      action={
        <a class="button primary" href="#/join">
          Join with a code
        </a>
      }
    >
      {pass && 'reason' in pass ? pass.reason : 'A seat stays in the browser that took it.'}
    </DeadEnd>
  );
}

function Connected({ passKey, pass }: { passKey: PassKey; pass: Pass }): JSX.Element {
  const [inviting] = useState(location.hash.endsWith('?invite'));
  const { link, session } = useTable(passKey.table, pass.token);
  // A reload returns to the fight, not to the invitation.
  useEffect(() => history.replaceState(null, '', addressOf(passKey)), []);
  useCaption(passKey, pass, session);

  const state = link?.state.value;
  if (state === 'dismissed') return <Dismissed passKey={passKey} code={pass.code} />;
  const lost = state === 'lost' && (
    <div class="link-lost">
      <Notice tone="warning">
        No connection. {link?.refusal.value} Nothing is lost: this page comes back by itself.
      </Notice>
    </div>
  );
  if (session === undefined) {
    return (
      <div class="page narrow">
        <h1>Finding your table…</h1>
        {lost}
      </div>
    );
  }
  return (
    <SharedFight session={session} passKey={passKey} code={pass.code} inviting={inviting}>
      {lost}
    </SharedFight>
  );
}

/** Keeps what the list of tables says of this one up to date. */
function useCaption(key: PassKey, pass: Pass, session: RemoteSession | undefined): void {
  const view = session?.openTable.value;
  const title = view && (view.campaign.name || titleOf(view.fight.fighters));
  const inFight = view && (view.result ? verdictOf(view.result) : roundOf(view.fight));
  const progress = view?.campaign.stage === 'fight' ? inFight : 'Between fights';
  const standing = view && `${capitalized(view.fight.ruleset)} · ${progress}`;
  useEffect(() => {
    if (title && standing) void keepPass(key, { ...pass, title, standing });
  }, [title, standing]);
}

function Dismissed({ passKey, code }: { passKey: PassKey; code: string }): JSX.Element {
  const joinAgain = (): void => {
    forgetPass(passKey);
    navigate(`#/join/${code}`, { replace: true });
  };
  const title = 'This table is closed to you';
  return passKey.role === 'gm' ? (
    <DeadEnd title={title} reload>
      Your link was ended, the table was deleted, or the server is using another data folder. This
      browser keeps your pass. For a new one, ask the host to run{' '}
      <code>quillon tables pass {code}</code>.
    </DeadEnd>
  ) : (
    <DeadEnd title={title} action={<Button onClick={joinAgain}>Join again</Button>}>
      It was deleted, your seat has moved to another phone, or the game master has sent you away.
    </DeadEnd>
  );
}
