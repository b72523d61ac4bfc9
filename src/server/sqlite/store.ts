import { Tinypool } from 'tinypool';
import { InputError } from '../../core/errors.ts';
import { StorageError, type Store } from '../store.ts';
import type { Inputs, Outcome, Outputs } from './database.worker.ts';
import type { Write } from './queries.ts';

/** Keeps tables in SQLite, on a thread of its own so that no table waits for another's disk. */
export async function openSqliteStore(folder: string): Promise<Store> {
  const thread = new Tinypool({
    filename: new URL('./database.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
  });

  async function call<N extends keyof Inputs>(name: N, input: Inputs[N]): Promise<Outputs[N]> {
    const outcome: Outcome<Outputs[N]> = await thread.run({ name, input });
    if ('value' in outcome) return outcome.value;
    throw outcome.badInput
      ? new InputError(outcome.failure)
      : new StorageError(outcome.failure, folder);
  }

  let gathering: { writes: Write[]; committed: Promise<void> } | null = null;
  let lastCommit: Promise<unknown> = Promise.resolve();

  /** Writes that arrive while one commit waits for the disk all go into the next. */
  function write(one: Write): Promise<void> {
    if (gathering === null) {
      const writes: Write[] = [];
      const committed = lastCommit.then(() => {
        gathering = null;
        return call('write', writes);
      });
      gathering = { writes, committed };
      lastCommit = Promise.allSettled([committed]);
    }
    gathering.writes.push(one);
    return gathering.committed;
  }

  await call('open', folder).catch(async (error: unknown) => {
    await thread.destroy();
    throw error;
  });
  return {
    save: (change) => write({ save: change }),
    remove: (id) => write({ remove: id }),
    table: (id) => call('table', id),
    fight: (id, number) => call('fight', { id, number }),
    campaign: (id) => call('campaign', id),
    tableWithCode: (code) => call('tableWithCode', code),
    gmTokenHash: (id) => call('gmTokenHash', id),
    setGmTokenHash: (id, gmTokenHash) => write({ id, gmTokenHash }),
    setAddress: (address) => write({ address }),
    tablesWithBotsDue: () => call('tablesWithBotsDue', null),
    addIdleTime: (ms) => write({ idleMs: ms }),
    tablesIdleFor: (ms) => call('tablesIdleFor', ms),
    checkHealth: () => call('checkHealth', null),
    async close() {
      await lastCommit;
      await call('close', null).finally(() => thread.destroy());
    },
  };
}
