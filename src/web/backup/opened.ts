import { signal } from '@preact/signals';
import { navigate } from '../shell/router.ts';
import { type Backup, readBackup } from './backup-file.ts';

/** The backup that a person has chosen, and has yet to restore. */
export const opened = signal<Backup | null>(null);

/** Shows what a backup holds. Throws an InputError. */
export function openBackup(text: string, source: string): void {
  opened.value = null;
  opened.value = readBackup(text, source);
  navigate('#/backup');
}
