import * as z from 'zod';
import { Stored } from '../../browser/storage.ts';

const checksShape = z.array(z.object({ name: z.string(), check: z.string(), flee: z.boolean() }));

/** A check that the game master rolls often. With `flee`, those who fail it leave the fight. */
export type SavedCheck = z.output<typeof checksShape>[number];

const USUAL: readonly SavedCheck[] = [{ name: 'Morale', check: '2d6<=7', flee: true }];

const stored = new Stored<readonly SavedCheck[]>('checks', {
  version: 1,
  parse: (data) => checksShape.parse(data),
});

export function savedChecks(): readonly SavedCheck[] {
  const reading = stored.read();
  return reading.status === 'read' ? reading.value : USUAL;
}

/** Throws a StorageError. */
export const saveChecks = (checks: readonly SavedCheck[]): void => stored.write(checks);
