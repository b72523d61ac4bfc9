import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
  Undo2,
  X,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../core/random.ts';
import type { Match } from '../../match/match.ts';
import { parseRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import { Board } from './board/board.tsx';
import { Log } from './board/log.tsx';
import { verdictOf } from './captions.ts';
import { DockFrame } from './dock/dock-frame.tsx';
import { Frame } from './frame.tsx';
import { isUndo } from './recent.ts';
import type { TableSession } from './session.ts';
import { screenViewer } from './viewers.ts';

const ENTRIES_SHOWN = 80;
const STEP_MS = 700;

interface ReplayProps {
  readonly session: TableSession;
  readonly from: 'first' | 'last';
  /** What the button that closes it says. */
  readonly leave: string;
  readonly onClose: () => void;
}

/** Steps through a copy of the fight's record. The fight itself is left as it is. */
export function Replay(props: ReplayProps): JSX.Element | null {
  const [match, setMatch] = useState<Match | null>(null);
  useEffect(() => {
    const load = async (): Promise<void> =>
      setMatch(parseRecord(await props.session.record(), rulesets, secureRandom(crypto)));
    attempt(load).then((loaded) => loaded || props.onClose());
  }, [props.session]);
  return match && <Steps {...props} match={match} />;
}

function Steps({
  session,
  from,
  leave,
  onClose,
  match,
}: ReplayProps & { match: Match }): JSX.Element {
  const last = match.revision;
  const [step, setStep] = useState(from === 'first' ? 0 : last);
  const [playing, setPlaying] = useState(false);
  const viewer = screenViewer(session, match);
  const view = match.view(viewer, step);
  const entries = [
    ...match.entries(viewer, { from: step - ENTRIES_SHOWN, to: step, abridged: true }),
  ];
  // At this step, an undo that is still to come has taken nothing back.
  const lastUndo = entries.findLastIndex(isUndo);
  const log = entries.map((entry, index) =>
    index > lastUndo ? { ...entry, undone: false } : entry,
  );
  const show = (wanted: number): void => {
    setPlaying(false);
    setStep(Math.min(last, Math.max(0, wanted)));
  };
  const goTo = (wanted: number) => () => show(wanted);
  const moving = playing && step < last;
  useEffect(() => {
    if (!moving) return undefined;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, step]);
  const playOrPause = (): void => {
    if (step === last) setStep(0);
    setPlaying(!moving);
  };
  const rewind = async (): Promise<void> => {
    if (await attempt(() => session.undo(step))) onClose();
  };
  return (
    <Frame
      fight={view.fight}
      audience="gm"
      tools={
        <Button icon={X} onClick={onClose}>
          {leave}
        </Button>
      }
      log={<Log entries={log} />}
      dock={
        <DockFrame
          step="replay"
          eyebrow={view.result ? verdictOf(view.result) : 'Stepping through'}
          title={`Step ${step} of ${last}`}
          aside={
            <Button kind="primary" icon={moving ? Pause : Play} onClick={playOrPause}>
              {moving ? 'Pause' : 'Play'}
            </Button>
          }
        >
          <input
            class="slider"
            type="range"
            aria-label="Step"
            max={last}
            value={step}
            onInput={(event) => show(event.currentTarget.valueAsNumber)}
          />
          <div class="dock-buttons" data-repeats>
            <IconButton kind="plain" icon={ChevronsLeft} label="First step" onClick={goTo(0)} />
            <IconButton
              kind="plain"
              icon={ChevronLeft}
              label="Previous step"
              onClick={goTo(step - 1)}
            />
            <IconButton
              kind="plain"
              icon={ChevronRight}
              label="Next step"
              onClick={goTo(step + 1)}
            />
            <IconButton kind="plain" icon={ChevronsRight} label="Last step" onClick={goTo(last)} />
          </div>
          <Button kind="quiet" icon={Undo2} disabled={step === last} onClick={rewind}>
            Rewind the fight to this step
          </Button>
        </DockFrame>
      }
    >
      <Board view={view} log={log} own={[]} />
    </Frame>
  );
}
