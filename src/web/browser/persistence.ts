import { backupDates, noteDates } from './backup-dates.ts';

let answer: Promise<boolean> | undefined;

/**
 * Whether the browser promises not to clear Quillon's storage when it wants the room. It is asked
 * once a page, since some browsers put the question to the person.
 */
export function askToPersist(): Promise<boolean> {
  // A page served over plain HTTP, as on a home network, has no `storage` to ask.
  answer ??= globalThis.navigator?.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}

/** For when there is work to lose: asks the browser to keep it, and starts the reminders. */
export function keepSafe(): void {
  void askToPersist();
  if (backupDates().keepingSince === 0) noteDates({ keepingSince: Date.now() });
}
