import { keysUnder, openDatabase, textAt, write } from '../browser/database.ts';
import { dataIn, moveFromLocalStorage } from './local-storage.ts';

/** This takes the rules, which the first page loads only if there is an encounter to upgrade. */
async function upgradeEncounters(): Promise<void> {
  for (const key of keysUnder('encounter.')) {
    const old = dataIn(textAt(key) ?? '');
    if (old === undefined || 'followsRules' in old) continue;
    const data = (await import('./encounters.ts')).upgradeEncounter(old);
    void write(key, JSON.stringify({ version: 1, data }), { guarded: true });
  }
}

/** Settles once all that this browser keeps can be read, in today's formats. */
export const storageOpened: Promise<void> = openDatabase()
  .then(moveFromLocalStorage)
  .then(upgradeEncounters);
