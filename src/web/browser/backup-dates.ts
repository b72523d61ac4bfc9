import { Setting } from './storage.ts';

const HOUR_MS = 3_600_000;
/** Safari may clear a site that has not been opened for seven days, so this is well short of that. */
const OLD_MS = 3 * 24 * HOUR_MS;

/** In milliseconds since 1970, or 0 for never. */
export interface BackupDates {
  readonly backedUpAt: number;
  /** When the first work that a person would miss was stored. Nobody without any is reminded. */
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

const setting = new Setting('backup', parse);

export const backupDates = (): BackupDates => setting.read() ?? parse({});

export const noteDates = (dates: Partial<BackupDates>): void =>
  setting.write({ ...backupDates(), ...dates });

/** A first backup is due within the first sitting, since the next may come too late. */
export const isBackupDue = (
  { backedUpAt, keepingSince, putOffAt }: BackupDates,
  now: number,
): boolean =>
  keepingSince > 0 &&
  now > Math.max(keepingSince + HOUR_MS, backedUpAt + OLD_MS, putOffAt + OLD_MS);

const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

export const lastBackupInWords = ({ backedUpAt }: BackupDates): string =>
  backedUpAt === 0
    ? 'You have made no backup yet.'
    : `Your last backup was on ${day.format(backedUpAt)}.`;
