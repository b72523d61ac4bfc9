import { open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { dataFlag, dataFolder } from './data-folder.ts';
import { failedAt } from './file-errors.ts';
import { example } from './flags.ts';
import { print } from './output.ts';
import { draftOf } from './save.ts';

/** The copy holds every join code and waiting secret pick. */
const OWNER_ONLY = 0o600;

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('copy every shared table to one file, even while the server runs')
    .argument('<file>', 'the copy; to restore it, put it in an empty data folder as tables.db')
    .addOption(dataFlag())
    .addHelpText('after', example('quillon backup tables-backup.db'))
    .action(backup);
}

async function backup(file: string, flags: { data?: string }): Promise<void> {
  const folder = dataFolder(flags);
  const { backUp } = await import('../server/sqlite/backup.ts');
  const inUse = ['tables.db', 'tables.db-wal', 'tables.db-shm', 'server.lock'].map((name) =>
    join(folder, name),
  );
  const { draft, real } = await draftOf(file, inUse);
  const handle = await open(draft, 'wx', OWNER_ONLY).catch(failedAt(file));
  try {
    backUp(folder, draft);
    await handle.sync().catch(failedAt(file));
    await rename(draft, real).catch(failedAt(file));
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
  print(`The tables in ${folder} are saved to ${file}.`);
}
