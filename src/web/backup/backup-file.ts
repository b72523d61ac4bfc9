import * as z from 'zod';
import { InputError, restating } from '../../core/errors.ts';
import { parseShape } from '../../core/shapes.ts';
import { upgradeItem } from '../migrations/backups.ts';

const FORMAT = 'quillon-backup';
const VERSION = 2;
export const MOST_BACKUP_BYTES = 200 * 2 ** 20;

/** One saved thing. `version` is that of its own stored form, which its kind migrates. */
const itemShape = z.object({
  kind: z.string(),
  id: z.string().min(1),
  version: z.int().min(1),
  data: z.unknown(),
});

const backupShape = z.object({
  savedAt: z.iso.datetime({ offset: true }),
  items: z.array(itemShape.transform(upgradeItem)),
  /** What the browser held and could not read, just as it was, for a person to salvage. */
  unreadable: z.array(z.object({ key: z.string(), raw: z.string() })).default([]),
});

export type BackupItem = z.output<typeof itemShape>;
export type Backup = z.output<typeof backupShape>;

const heading = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

/** Told by its key and not by parsing it, so that one cut short is still named as a backup. */
export const isBackup = (text: string): boolean => /"format"\s*:\s*"quillon-backup"/.test(text);

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...backup });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`This backup is damaged or cut short, so try another. ${error.message}`);
  }
}

/** Checks the file's own form. Each item is checked by its kind, so that one bad one spares the rest. */
export const readBackup = (text: string, source: string): Backup =>
  restating(
    (problem) => ({ place: source, message: new InputError([problem]).message }),
    () => {
      if (!isBackup(text)) {
        throw new InputError(
          'This is not a backup. Choose a file that “Back up everything” saved.',
        );
      }
      const data = parseJson(text);
      if (parseShape(heading, data).version > VERSION) {
        throw new InputError('This was saved by a newer Quillon. Update Quillon to restore it.');
      }
      return parseShape(backupShape, data);
    },
  );
