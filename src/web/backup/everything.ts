import { counted } from '../../core/wording.ts';
import { backupDates, noteDates } from '../browser/backup-dates.ts';
import { failure } from '../browser/database.ts';
import { download } from '../browser/files.ts';
import { StorageError } from '../browser/storage.ts';
import { notify } from '../kit/notices.tsx';
import { type Backup, writeBackup } from './backup-file.ts';
import { type Merger, planMerger, type Verdict } from './kind.ts';
import { KINDS } from './kinds.ts';

/** All that this browser keeps. */
export function gather(): Backup {
  const all = KINDS.map((kind) => ({ kind, ...kind.read() }));
  return {
    savedAt: new Date().toISOString(),
    items: all.flatMap(({ kind: { name, format }, items }) =>
      [...items].map(([id, data]) => ({ kind: name, id, version: format.version, data })),
    ),
    unreadable: all.flatMap(({ unreadable }) => unreadable.map(({ key, raw }) => ({ key, raw }))),
  };
}

export function saveBackup(): void {
  const backup = gather();
  const unopened = failure.peek();
  if (unopened && backup.items.length === 0)
    throw new StorageError(`Nothing was saved. ${unopened}`);
  const name = `quillon-backup-${backup.savedAt.slice(0, 10)}.json`;
  download(name, writeBackup(backup), 'application/json');
  if (unopened === null) noteDates({ backedUpAt: Date.now() });
  const [damaged] = backup.unreadable;
  if (unopened) {
    notify(`${name} holds only what you did since this page opened. ${unopened}`, 'error');
  } else if (damaged) {
    const lost = `${counted(backup.unreadable.length, 'item')} could not be read, such as ${damaged.key}`;
    notify(`Saved ${name}, but ${lost}. Keep your earlier backups.`, 'warning');
  } else {
    notify(`Saved ${name}. Keep a copy away from this device.`);
  }
}

/** What restoring a backup would do to this browser as it stands. */
export function planRestore({ items, unreadable, savedAt }: Backup): Merger {
  const mergers = KINDS.map((kind) =>
    planMerger(
      kind,
      items.filter((item) => item.kind === kind.name),
    ),
  );
  const refused = (title: string, detail: string): Verdict => ({
    noun: 'Others',
    title,
    outcome: 'refused',
    detail,
  });
  return {
    verdicts: [
      ...mergers.flatMap(({ verdicts }) => verdicts),
      ...items
        .filter(({ kind }) => !KINDS.some(({ name }) => name === kind))
        .map(({ kind, id }) =>
          refused(`${kind}.${id}`, 'Only a newer Quillon knows what this is.'),
        ),
      ...unreadable.map(({ key }) =>
        refused(key, 'It could not be read when the backup was made.'),
      ),
    ],
    async apply(withCopies) {
      const stored = await Promise.all(mergers.map(({ apply }) => apply(withCopies)));
      const madeAt = Math.min(Date.parse(savedAt), Date.now());
      if (backupDates().backedUpAt === 0) noteDates({ backedUpAt: madeAt });
      return stored.every(Boolean);
    },
  };
}
