import { StorageError, Stored } from './storage.ts';

const DAY_MS = 86_400_000;
/** Safari may clear a site that has not been opened for this long. */
const OLD_MS = 7 * DAY_MS;

/** In milliseconds since 1970, or 0 for never. */
export interface BackupDates {
  readonly backedUpAt: number;
  /** When the first campaign or monster was stored. Nobody without one is reminded. */
  readonly keepingSince: number;
  /** When a reminder was last put off. */
  readonly putOffAt: number;
}

/** Checked by hand, since the first page reads these and does not load a schema library. */
function parse(data: unknown): BackupDates {
  const { backedUpAt, keepingSince, putOffAt }: Record<string, unknown> = Object(data);
  return {
    backedUpAt: Number(backedUpAt) || 0,
    keepingSince: Number(keepingSince) || 0,
    putOffAt: Number(putOffAt) || 0,
  };
}

const stored = new Stored('backup', { version: 1, parse });

export function backupDates(): BackupDates {
  const reading = stored.read();
  return reading.status === 'read' ? reading.value : parse({});
}

export function noteDates(dates: Partial<BackupDates>): void {
  try {
    stored.write({ ...backupDates(), ...dates });
  } catch (error) {
    // Only a reminder rests on these, which is not worth an alarm.
    if (!(error instanceof StorageError)) throw error;
  }
}

export function noteKeeping(): void {
  if (backupDates().keepingSince === 0) noteDates({ keepingSince: Date.now() });
}

/** A first backup is due after a day, and the next after a week. */
export const isBackupDue = (
  { backedUpAt, keepingSince, putOffAt }: BackupDates,
  now: number,
): boolean =>
  keepingSince > 0 && now > Math.max(keepingSince + DAY_MS, backedUpAt + OLD_MS, putOffAt + OLD_MS);

const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

export const lastBackupInWords = ({ backedUpAt }: BackupDates): string =>
  backedUpAt === 0
    ? 'You have made no backup yet.'
    : `Your last backup was on ${day.format(backedUpAt)}.`;
