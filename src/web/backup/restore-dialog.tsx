import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/wording.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { FigureTable } from '../kit/figure-table.tsx';
import { attempt, Notice, notify } from '../kit/notices.tsx';
import type { Backup } from './backup-file.ts';
import { planRestore } from './everything.ts';
import type { Outcome, Verdict } from './kind.ts';

const MOST_NAMED = 50;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });

/** Says what a backup would add, and adds it when told to. */
export function RestoreDialog({
  backup,
  onClose,
}: {
  backup: Backup;
  onClose: () => void;
}): JSX.Element {
  const { verdicts } = useMemo(() => planRestore(backup), [backup]);
  const [withCopies, setWithCopies] = useState(true);
  const [state, setState] = useState<'ready' | 'restoring' | 'refused'>('ready');
  const those = (outcome: Outcome): Verdict[] => verdicts.filter((one) => one.outcome === outcome);
  const copies = those('copy');
  const coming = those('new').length + those('later').length + (withCopies ? copies.length : 0);
  const restore = async (): Promise<void> => {
    setState('restoring');
    let whole = false;
    await attempt(async () => {
      // Planned afresh, since another tab may have saved something while this one waited.
      whole = await planRestore(backup).apply(withCopies);
    });
    if (!whole) return setState('refused');
    onClose();
    notify(`Restored ${counted(coming, 'item')}.`);
  };
  return (
    <Dialog title="Restore this backup?" onClose={onClose}>
      <p>It was made on {when.format(new Date(backup.savedAt))}.</p>
      <Counts verdicts={verdicts} />
      <Named verdicts={those('later')} tone="info">
        These go further in the backup, and will be brought up to date:
      </Named>
      <Named verdicts={copies} tone="warning">
        These differ from what this browser has. Yours stay as they are:
      </Named>
      {copies.length > 0 && (
        <Toggle
          label="Add the backup’s beside them, as copies"
          value={withCopies}
          onChange={setWithCopies}
        />
      )}
      <Named verdicts={those('refused')} tone="error">
        These cannot be restored. The rest can:
      </Named>
      <div class="dialog-actions">
        {state === 'refused' && (
          <Notice tone="error">
            This browser’s storage is full or blocked, so not all was restored. Keep the file. Make
            room, reload the page, and restore it again.
          </Notice>
        )}
        <Button kind="primary" disabled={coming === 0 || state !== 'ready'} onClick={restore}>
          {coming === 0 ? 'Nothing to restore' : `Restore ${counted(coming, 'item')}`}
        </Button>
      </div>
    </Dialog>
  );
}

function Counts({ verdicts }: { verdicts: readonly Verdict[] }): JSX.Element {
  const count = (noun: string, ...outcomes: Outcome[]): number =>
    verdicts.filter((one) => one.noun === noun && outcomes.includes(one.outcome)).length;
  const rows = [...new Set(verdicts.map(({ noun }) => noun))].map((noun) => [
    noun,
    count(noun, 'new'),
    count(noun, 'known'),
    count(noun, 'later', 'copy', 'refused'),
  ]);
  return <FigureTable header={['Kind', 'New', 'Here already', 'See below']} rows={rows} />;
}

function Named(props: {
  verdicts: readonly Verdict[];
  tone: 'info' | 'warning' | 'error';
  children: string;
}): JSX.Element | null {
  const { verdicts } = props;
  if (verdicts.length === 0) return null;
  return (
    <Notice tone={props.tone}>
      {props.children}
      <ul>
        {verdicts.slice(0, MOST_NAMED).map(({ title, detail }, place) => (
          <li key={place}>
            <strong>{title}</strong> {detail}
          </li>
        ))}
        {verdicts.length > MOST_NAMED && <li>and {verdicts.length - MOST_NAMED} more</li>}
      </ul>
    </Notice>
  );
}
