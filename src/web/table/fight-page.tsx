import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { download } from '../browser/files.ts';
import { useCampaignOnScreen } from '../campaign/slots.tsx';
import { Button } from '../kit/button.tsx';
import { DeadEnd } from '../kit/dead-end.tsx';
import { attempt, Prompt } from '../kit/notices.tsx';
import { ShareButton } from '../share/share-button.tsx';
import { navigate, type PageProps } from '../shell/router.ts';
import { FightScreen } from './fight-screen.tsx';
import type { LocalSession } from './local/local-session.ts';
import { SavedFight } from './local/saved-fights.ts';
import { openFight, startFight } from './local/start.ts';
import { saveRecord } from './save-record.ts';

/**
 * `#/fight/ID` is a fight on this one screen. With `/paused` its bots wait to be set going, and
 * with `/replay` it is stepped through from its first step.
 */
export function FightPage({ route }: PageProps): JSX.Element {
  const [id = '', mode] = route.path;
  const opened = useMemo(() => {
    try {
      return openFight(id);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }, [id]);
  if (opened === null) {
    return <DeadEnd title="No such fight">A fight stays in the browser where it began.</DeadEnd>;
  }
  if (opened instanceof InputError) {
    return (
      <DeadEnd
        title="This fight cannot be opened"
        action={
          <Button onClick={() => download(`${id}.json`, new SavedFight(id).salvage())}>
            Save what is stored
          </Button>
        }
      >
        {opened.message} It is left as it is.
      </DeadEnd>
    );
  }
  return <LocalFight key={id} id={id} session={opened} mode={mode} />;
}

function LocalFight(props: {
  id: string;
  session: LocalSession;
  mode: string | undefined;
}): JSX.Element {
  const { id, session, mode } = props;
  useEffect(() => {
    const close = session.open();
    if (mode !== undefined) {
      session.bots.pause();
      // A reload later on should find the fight as it stands, not its first step.
      navigate(`#/fight/${id}`, { replace: true });
    }
    return close;
  }, [session]);
  const again = async (): Promise<void> => startFight((await session.record()).scenario);
  const unsaved = session.unsaved.value;
  const campaign = useCampaignOnScreen(session);
  if (session.isGone.value) {
    return (
      <DeadEnd title="This fight has moved on">
        It has been shared, taken into its campaign or deleted. The first page leads to where it is
        now.
      </DeadEnd>
    );
  }
  return (
    <FightScreen
      session={session}
      startInReplay={mode === 'replay'}
      tools={<ShareButton session={session} share={campaign?.share} />}
      banner={
        <>
          {campaign?.banner}
          {unsaved && (
            <Prompt tone="error" text={`${unsaved} A reload would lose steps.`}>
              <Button onClick={() => saveRecord(session)}>Save the record</Button>
            </Prompt>
          )}
        </>
      }
      afterwards={
        campaign?.afterwards ?? (
          <Button kind="primary" icon={RotateCcw} onClick={() => attempt(again)}>
            Fight again
          </Button>
        )
      }
    />
  );
}
