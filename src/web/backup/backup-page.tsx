import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backupDates, lastBackupInWords } from '../browser/backup-dates.ts';
import { readText } from '../browser/files.ts';
import { Button } from '../kit/button.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { useTitle } from '../shell/router.ts';
import { MOST_BACKUP_BYTES } from './backup-file.ts';
import { saveBackup } from './everything.ts';
import { usePersistence } from './keeping.tsx';
import { STORES } from './kinds.ts';
import { openBackup, opened } from './opened.ts';
import { RestoreDialog } from './restore-dialog.tsx';

/** `#/backup` */
export function BackupPage(): JSX.Element {
  useTitle('Back up or restore');
  const [dates, setDates] = useState(backupDates);
  const backUp = (): void => {
    saveBackup();
    setDates(backupDates());
  };
  const open = async (file: File): Promise<void> =>
    openBackup(await readText(file, MOST_BACKUP_BYTES), file.name);
  const close = (): void => {
    opened.value = null;
    setDates(backupDates());
  };
  useEffect(() => close, []);
  return (
    <div class="page narrow">
      <h1>Back up or restore</h1>
      <Persistence />
      <StorageNotices of={STORES} />
      <section class="card stack">
        <h2>Back up</h2>
        <p>
          One file holds your campaigns, rulebooks, monsters, fights and passes to shared tables.
          Whoever has the file can run those tables, so keep it from your players.
        </p>
        <div class="row">
          <Button kind="primary" icon={Download} onClick={() => attempt(backUp)}>
            Back up everything
          </Button>
          <span class="hint">{lastBackupInWords(dates)}</span>
        </div>
      </section>
      <section class="card stack">
        <h2>Restore</h2>
        <p>
          A backup adds to what this browser has, and takes nothing away. You see what it holds
          first.
        </p>
        <div class="row">
          <FileButton accept=".json,application/json" onFile={open}>
            Open a backup
          </FileButton>
        </div>
      </section>
      {opened.value && <RestoreDialog backup={opened.value} onClose={close} />}
    </div>
  );
}

function Persistence(): JSX.Element {
  if (usePersistence()) {
    return (
      <Notice>
        This browser has agreed to keep what Quillon stores, until you clear it yourself.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      This browser has not agreed to keep what Quillon stores. It may clear it when space is short,
      or after a week without a visit.{' '}
      {isSecureContext
        ? 'Installing Quillon, or adding it to the home screen, often changes its mind.'
        : 'It can be asked only over HTTPS, or on the computer that runs Quillon.'}
    </Notice>
  );
}
