import type * as z from 'zod';
import type * as commands from '../../protocol/commands.ts';
import type { NewTable } from '../../protocol/table-view.ts';
import { foesHp } from '../table/preferences.ts';
import { call } from './api.ts';
import { addressOf, keepPass } from './passes.ts';
import { withServerKey } from './server-key.tsx';

export interface Shared {
  readonly id: string;
  /** The address to go on to. */
  readonly invitation: string;
  /** Whether this browser's way back to the table will outlast a reload. */
  readonly kept: boolean;
}

export async function createTable(
  body: z.input<typeof commands.createTable>,
  title: string,
): Promise<Shared> {
  const settings = { hideHp: foesHp.peek() === 'hidden' };
  const { id, code, gmToken } = await withServerKey((token) =>
    call<NewTable>('api/tables', { body: { ...body, settings }, token }),
  );
  const key = { table: id, role: 'gm' } as const;
  const kept = await keepPass(key, { token: gmToken, code, title });
  return { id, invitation: `${addressOf(key)}?invite`, kept };
}
