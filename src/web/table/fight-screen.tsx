import { Ellipsis, EyeOff, Redo2, Undo2, Zap } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { adviceOn, CoachSlot } from '../coach/slots.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { attempt, Prompt } from '../kit/notices.tsx';
import { SaveFightsButtons } from '../playtest/prompts.tsx';
import { useTitle } from '../shell/router.ts';
import { Advice } from './advice.ts';
import { Board } from './board/board.tsx';
import { Log } from './board/log.tsx';
import { Summary } from './board/summary.tsx';
import { Dock } from './dock/dock.tsx';
import { Unasked } from './dock/unasked.tsx';
import { Frame } from './frame.tsx';
import { FighterDialog } from './gm/fighter-dialog.tsx';
import { Menu, type MenuPage } from './gm/menu.tsx';
import { rulesOf } from './local-rules.ts';
import { Replay } from './replay.tsx';
import { saveRecord } from './save-record.ts';
import type { TableSession } from './session.ts';
import { roundOf } from './skins.ts';
import { endRun, undoTarget } from './undo-runs.ts';
import { isConcealed } from './viewers.ts';

export interface FightScreenProps {
  readonly session: TableSession;
  /** One or two icon buttons for the bar at the top, such as Share. */
  readonly tools?: ComponentChildren;
  /** Shown above the fighters, such as who is connected. */
  readonly banner?: ComponentChildren;
  /** What can follow a finished fight, as buttons in its summary. */
  readonly afterwards?: ComponentChildren;
  /** A mark on a fighter's card, such as who plays it. */
  readonly badge?: (fighter: string) => ComponentChildren;
  readonly startInReplay?: boolean;
}

export function FightScreen(props: FightScreenProps): JSX.Element {
  const { session } = props;
  const { role, view, own, requests } = session.snapshot.value;
  const log = session.log.value;
  const [menu, setMenu] = useState<MenuPage | null>(null);
  const [inspected, setInspected] = useState<string | null>(null);
  const [replay, setReplay] = useState<'first' | 'last' | null>(
    props.startInReplay ? 'first' : null,
  );
  const awaited = requests.some((request) => request.type === 'roll' || !request.answered);
  useTitle(role === 'player' && awaited ? 'Your turn' : roundOf(view.fight));
  if (replay)
    return (
      <Replay
        session={session}
        from={replay}
        leave="Back to the fight"
        onClose={() => setReplay(null)}
      />
    );

  const stepThrough = (): void => {
    if (view.result === null) session.bots?.pause();
    setMenu(null);
    setReplay(view.result ? 'first' : 'last');
  };
  const fighter = view.fight.fighters.find(({ name }) => name === inspected);
  const hasRules = rulesOf(view.fight) !== undefined;
  const afterwards = (
    <>
      {props.afterwards}
      {role === 'gm' && hasRules && (
        <>
          <Button onClick={() => setMenu('add')}>Second wave</Button>
          <Button onClick={stepThrough}>Step through</Button>
        </>
      )}
      {role === 'gm' && <Button onClick={() => saveRecord(session)}>Save the record</Button>}
      {role === 'gm' && <SaveFightsButtons ruleset={view.fight.ruleset} />}
    </>
  );
  return (
    <Frame
      fight={view.fight}
      audience={role}
      tools={
        <>
          {role === 'gm' && <UndoButtons session={session} />}
          {role === 'gm' && (
            <IconButton icon={Zap} label="Quick tools" onClick={() => setMenu('tools')} />
          )}
          {props.tools}
          <IconButton icon={Ellipsis} label="Menu" onClick={() => setMenu('menu')} />
        </>
      }
      log={<Log entries={log} loadEarlier={() => attempt(() => session.loadEarlier())} />}
      dock={
        <Advice.Provider value={adviceOn}>
          <Dock session={session} afterwards={afterwards} />
        </Advice.Provider>
      }
    >
      {props.banner}
      <HiddenNotice session={session} />
      {/* What was worked out with the secrets showing must not linger once they are concealed. */}
      <Fragment key={`${isConcealed(session)} ${session.hideHp.value}`}>
        {view.result && <Summary session={session} result={view.result} />}
        {hasRules && <CoachSlot session={session} />}
      </Fragment>
      {view.result === null && <Unasked session={session} />}
      <Board view={view} log={log} own={own} badge={props.badge} onInspect={setInspected} />
      {menu && <Menu session={session} page={menu} onPage={setMenu} onStepThrough={stepThrough} />}
      {fighter && (
        <FighterDialog session={session} fighter={fighter} onClose={() => setInspected(null)} />
      )}
    </Frame>
  );
}

function UndoButtons({ session }: { session: TableSession }): JSX.Element {
  const { undoTo, redoTo } = session.snapshot.value;
  const goTo = (to: number | null): void => {
    endRun(session);
    if (to !== null) attempt(() => session.undo(to));
  };
  return (
    <>
      {redoTo !== null && (
        <IconButton icon={Redo2} label="Redo" data-repeats onClick={() => goTo(redoTo)} />
      )}
      <IconButton
        icon={Undo2}
        label="Undo"
        data-repeats
        disabled={undoTo === null}
        onClick={() => goTo(undoTarget(session))}
      />
    </>
  );
}

/** Reminds the game master, before the device goes back to the players. */
function HiddenNotice({ session }: { session: TableSession }): JSX.Element | null {
  const { showHidden } = session;
  if (!showHidden?.value) return null;
  const conceal = (): void => {
    showHidden.value = false;
  };
  return (
    <Prompt tone="warning" text="Hidden fighters, notes and HP are showing.">
      <Button icon={EyeOff} onClick={conceal}>
        Conceal
      </Button>
    </Prompt>
  );
}
