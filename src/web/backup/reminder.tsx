import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backupDates, isBackupDue, lastBackupInWords, noteDates } from '../browser/backup-dates.ts';
import { Button } from '../kit/button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';

/** Nothing, unless this browser keeps a person's work and its backup is old. */
export function BackupReminder(): JSX.Element | null {
  const [answered, setAnswered] = useState(false);
  const dates = backupDates();
  if (answered || !isBackupDue(dates, Date.now())) return null;
  const backUp = async (): Promise<void> =>
    setAnswered(await attempt(async () => (await import('./everything.ts')).saveBackup()));
  const putOff = (): void => {
    noteDates({ putOffAt: Date.now() });
    setAnswered(true);
  };
  return (
    <Notice tone="warning">
      <div class="row apart">
        <span>{lastBackupInWords(dates)} A browser can clear what it keeps.</span>
        <div class="row">
          <Button onClick={backUp}>Back up everything</Button>
          <Button kind="quiet" onClick={putOff}>
            Not now
          </Button>
        </div>
      </div>
    </Notice>
  );
}
