import { counted } from '../../core/wording.ts';
import { backupDates, noteDates } from '../browser/backup-dates.ts';
import { download } from '../browser/files.ts';
import { notify } from '../kit/notices.tsx';
import { type Backup, writeBackup } from './backup-file.ts';
import { type Merger, planMerger, type Verdict } from './kind.ts';
import { KINDS } from './kinds.ts';

/** All that this browser keeps. */
export async function gather(): Promise<Backup> {
  const all = await Promise.all(KINDS.map(async (kind) => ({ kind, ...(await kind.read()) })));
  return {
    savedAt: new Date().toISOString(),
    items: all.flatMap(({ kind: { name, format }, items }) =>
      [...items].map(([id, data]) => ({ kind: name, id, version: format.version, data })),
    ),
    unreadable: all.flatMap(({ unreadable }) => unreadable.map(({ key, raw }) => ({ key, raw }))),
  };
}

export async function saveBackup(): Promise<void> {
  const backup = await gather();
  const name = `quillon-backup-${backup.savedAt.slice(0, 10)}.json`;
  download(name, writeBackup(backup), 'application/json');
  noteDates({ backedUpAt: Date.now() });
  const { length } = backup.unreadable;
  if (length === 0) notify(`Saved ${name}. Keep a copy away from this device.`);
  else notify(`Saved ${name}. ${counted(length, 'item')} in it could not be read.`, 'warning');
}

/** What restoring a backup would do to this browser as it stands. */
export async function planRestore({ items, unreadable, savedAt }: Backup): Promise<Merger> {
  const mergers = await Promise.all(
    KINDS.map((kind) =>
      planMerger(
        kind,
        items.filter((item) => item.kind === kind.name),
      ),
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
