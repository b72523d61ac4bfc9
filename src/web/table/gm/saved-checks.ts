import * as z from 'zod';
import { Stored } from '../../browser/storage.ts';

export const savedCheckShape = z.object({ name: z.string(), check: z.string(), flee: z.boolean() });

/** A check that the game master rolls often. With `flee`, those who fail it leave the fight. */
export type SavedCheck = z.output<typeof savedCheckShape>;

const USUAL: readonly SavedCheck[] = [{ name: 'Morale', check: '2d6<=7', flee: true }];

const stored = new Stored<readonly SavedCheck[]>('checks', {
  version: 1,
  parse: (data) => z.array(savedCheckShape).parse(data),
});

/** `usual` are for a game master who has saved none. */
export function savedChecks(usual = USUAL): readonly SavedCheck[] {
  const reading = stored.read();
  return reading.status === 'read' ? reading.value : usual;
}

/** Throws a StorageError. */
export const saveChecks = (checks: readonly SavedCheck[]): void => stored.write(checks);
