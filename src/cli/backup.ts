import { open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../core/wording.ts';
import { dataFlag, dataFolder } from './data-folder.ts';
import { failedAt } from './file-errors.ts';
import { example, jsonFlag } from './flags.ts';
import { catchSignals } from './interruption.ts';
import { print, printJson } from './output.ts';
import { plainFileAt } from './save.ts';
import { KEY_FILE } from './server-key.ts';

/** The copy holds every join code and waiting secret pick. */
const OWNER_ONLY = 0o600;
const INTERRUPTED = 130;
/** What follows a backup's name in its draft's, or in that of the journal that SQLite adds. */
const DRAFT_ENDING = /^\.(\d+)\.partial(-journal)?$/;

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('copy every shared table to one file, even while the server runs')
    .argument('<file>', 'the copy; to restore it, put it in an empty data folder as tables.db')
    .addOption(dataFlag())
    .addOption(jsonFlag())
    .addHelpText('after', example('quillon backup tables-backup.db'))
    .action(backup);
}

async function backup(file: string, flags: { data?: string; json?: boolean }): Promise<void> {
  const interrupted = catchSignals('SIGINT', 'SIGTERM', 'SIGHUP');
  const folder = dataFolder(flags);
  const { backUp } = await import('../server/sqlite/outside.ts');
  const { filesIn } = await import('../server/sqlite/open.ts');
  const real = await plainFileAt(file, [...filesIn(folder), join(folder, KEY_FILE)]);
  await removeOldDrafts(real);
  const draft = `${real}.${process.pid}.partial`;
  const handle = await open(draft, 'wx', OWNER_ONLY).catch(failedAt(file));
  try {
    const tables = backUp(folder, draft);
    await handle.sync().catch(failedAt(file));
    const { size: bytes } = await handle.stat();
    if (interrupted.aborted) {
      console.error(`The backup was interrupted. ${file} is as it was.`);
      process.exitCode = INTERRUPTED;
      return;
    }
    await rename(draft, real).catch(failedAt(file));
    if (flags.json) printJson({ file, folder, tables, bytes });
    else print(`Saved ${counted(tables, 'table')} from ${folder} to ${file}.`);
  } finally {
    await handle.close();
    for (const path of [draft, `${draft}-journal`]) await rm(path, { force: true });
  }
}

/** A backup that was killed outright had no chance to remove its draft. */
async function removeOldDrafts(file: string): Promise<void> {
  const [folder, name] = [dirname(file), basename(file)];
  for (const other of await readdir(folder).catch(() => [])) {
    const pid = other.startsWith(name)
      ? DRAFT_ENDING.exec(other.slice(name.length))?.[1]
      : undefined;
    if (pid !== undefined && !isAnotherProcess(Number(pid)))
      await rm(join(folder, other), { force: true });
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    // Signal 0 is never delivered. It only asks whether the process is there.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === 'EPERM';
  }
}
