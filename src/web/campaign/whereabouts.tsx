import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Confirmation } from '../kit/confirmation.tsx';
import { attempt, Prompt } from '../kit/notices.tsx';
import { Petitions } from '../share/banner.tsx';
import { HostDialog } from '../share/host-dialog.tsx';
import { readPass } from '../share/passes.ts';
import { useTable } from '../share/use-table.ts';
import type { CampaignProps } from './changes.ts';
import { keepAtHome, refreshCopy, takeHome } from './sharing.ts';

/** Each state of a campaign that lives at a table: what to say of it, and of taking it home. */
const STATES = {
  shared: {
    text: 'This campaign lives on the server, so any of your devices can run it.',
    home: 'It moves to this browser, with any fight that it is in, and needs no server. Players keep their seats for when you share it again.',
  },
  taken: {
    text: 'This campaign was taken home on another device. Here is a copy, as it was then.',
    home: 'It will lack whatever has happened on the other device since. If you play on in both, they are two campaigns.',
  },
  unreached: {
    text: 'The server does not answer for this campaign. Here is a copy, as it was last seen.',
    home: 'This copy becomes the campaign, without any fight that it is in, or anything that has happened on the server since.',
  },
};

/** For a campaign that lives at a table. It follows that table while its page is open. */
export function Whereabouts({ campaign, table }: CampaignProps & { table: string }): JSX.Element {
  const reading = readPass({ table, role: 'gm' });
  const pass = reading.status === 'read' ? reading.value : null;
  const { link, session } = useTable(table, pass?.token);
  const [dialog, setDialog] = useState<'people' | 'home' | null>(null);
  const seen = session?.table.value.campaign;
  useEffect(() => {
    if (seen) void attempt(() => refreshCopy(table));
  }, [seen?.revision]);
  const isCutOff = pass === null || ['lost', 'dismissed'].includes(link?.state.value ?? '');
  const state = isCutOff ? 'unreached' : seen?.stage === 'home' ? 'taken' : 'shared';
  const close = (): void => setDialog(null);
  return (
    <>
      <Prompt text={STATES[state].text} tone={state === 'shared' ? undefined : 'warning'}>
        {state === 'shared' && (
          <Button disabled={!session} onClick={() => setDialog('people')}>
            Players and seats
          </Button>
        )}
        <Button kind="quiet" onClick={() => setDialog('home')}>
          Take it home
        </Button>
      </Prompt>
      {session && state === 'shared' && <Petitions session={session} />}
      {dialog === 'people' && session && pass && (
        <HostDialog session={session} code={pass.code} onClose={close} />
      )}
      {dialog === 'home' && (
        <Confirmation
          title="Take the campaign home?"
          verb="Take it home"
          kind={state === 'shared' ? 'primary' : 'danger'}
          onConfirm={() => (isCutOff ? keepAtHome(campaign) : takeHome(campaign))}
          onClose={close}
        >
          {STATES[state].home}
        </Confirmation>
      )}
    </>
  );
}
