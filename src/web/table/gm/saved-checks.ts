import * as z from 'zod';
import { foldName } from '../../../core/names.ts';
import { Store } from '../../browser/store.ts';

export const savedCheckShape = z.object({
  name: z.string(),
  check: z.string(),
  flee: z.boolean(),
  together: z.boolean().optional(),
});

/** A check that the game master rolls often. With `flee`, those who fail it leave the fight. */
export type SavedCheck = z.output<typeof savedCheckShape>;

const USUAL: readonly SavedCheck[] = [{ name: 'Morale', check: '2d6<=7', flee: true }];

/** Whether one roll serves all who make it. For Morale it does, unless it was saved otherwise. */
export const isTogether = ({ name, together }: SavedCheck): boolean =>
  together ?? foldName(name) === 'morale';

/** They are one list, since their order is that of their buttons. */
export const checkStore = new Store<readonly SavedCheck[]>('checks', {
  version: 1,
  parse: (data) => z.array(savedCheckShape).parse(data),
  titleOf: () => 'saved checks',
});

/** `usual` are for a game master who has saved none. */
export const savedChecks = (usual = USUAL): readonly SavedCheck[] => checkStore.get('all') ?? usual;

export const saveChecks = (checks: readonly SavedCheck[]): Promise<boolean> =>
  checkStore.put('all', checks);
