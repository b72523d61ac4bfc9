import { openDatabase } from '../browser/database.ts';
import { moveFromLocalStorage } from './local-storage.ts';

/** Settles once all that this browser keeps can be read, in today's formats. */
export const storageOpened: Promise<void> = openDatabase().then(moveFromLocalStorage);
