import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { binary, quillon, quillonJson, root, scratchFolder } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { bloodDuel, openTable, peopleAt } from '../support/shared-table.ts';

async function start(data, flags) {
  const server = await serve(data, 0, flags);
  onTestFinished(() => server.stop());
  return server;
}

/** A data folder with one table, whose server has stopped. */
async function usedFolder() {
  const data = scratchFolder();
  const server = await start(data);
  const table = await openTable(server, bloodDuel);
  await server.stop();
  return { data, table };
}

/** A data folder with the first release's database, which anyone may read. */
function releasedFolder() {
  const data = scratchFolder();
  const stored = readFileSync(join(root, 'tests/fixtures/stored/tables-v1.db'));
  writeFileSync(join(data, 'tables.db'), stored, { mode: 0o644 });
  return data;
}

function change(data, sql) {
  const database = new Database(join(data, 'tables.db'));
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
}

const filesWith = (data, text) =>
  readdirSync(data).filter((name) => readFileSync(join(data, name)).includes(text));

test.skipIf(process.platform === 'win32').each([
  ['an empty folder', scratchFolder],
  ["an earlier release's folder", releasedFolder],
])("in %s that anyone may read, every file is its owner's alone", async (_which, folder) => {
  const data = folder();
  chmodSync(data, 0o755);
  await openTable(await start(data), bloodDuel);
  const modes = readdirSync(data).map((name) => statSync(join(data, name)).mode & 0o777);
  expect(modes).toEqual(Array(5).fill(0o600));
  expect(statSync(data).mode & 0o777).toBe(0o755);
});

describe('a deleted table', () => {
  test('leaves no word in any file, though its rows lay among those of others', async () => {
    const data = scratchFolder();
    const server = await start(data);
    const tables = await Promise.all([0, 1, 2, 3].map(() => openTable(server, bloodDuel)));
    for (let length = 1; length < 40; length++) {
      const note = (place) => ({ kind: 'note', text: `Secret${place}.`.repeat(length) });
      await Promise.all(tables.map(({ gm }, place) => gm.edit(note(place))));
    }
    for (const [place, { gm }] of tables.entries()) {
      expect(filesWith(data, `Secret${place}`)).not.toEqual([]);
      await gm.delete();
      expect(filesWith(data, `Secret${place}`)).toEqual([]);
    }
  });

  test('is cleared away even if an earlier release deleted it', async () => {
    const data = releasedFolder();
    change(data, 'PRAGMA secure_delete = OFF; PRAGMA foreign_keys = ON; DELETE FROM tables');
    expect(filesWith(data, 'gmTokenHash')).toEqual(['tables.db']);
    await start(data);
    expect(filesWith(data, 'gmTokenHash')).toEqual([]);
  });
});

describe('--keep-days', () => {
  test('counts no day on which the server was not running, whatever the dates say', async () => {
    const { data, table } = await usedFolder();
    change(data, 'UPDATE tables SET changed_at = 0');
    const { url } = await start(data, ['--keep-days', '30']);
    const { keptUntil } = (await peopleAt(url, table).gm.get('/invitation')).body;
    expect((Date.parse(keptUntil) - Date.now()) / 86_400_000).toBeCloseTo(30);
  });

  test('adds up the time of runs that are each too short, and says what it deletes', async () => {
    const { data, table } = await usedFolder();
    const seconds = (count) => ['--keep-days', `${count / 86_400}`];
    change(data, 'UPDATE tables SET idle_ms = 0');
    const brief = await start(data, seconds(3600));
    await sleep(500);
    await brief.stop();
    const again = await start(data, seconds(3600));
    const { keptUntil } = (await peopleAt(again.url, table).gm.get('/invitation')).body;
    expect(Date.parse(keptUntil)).toBeLessThanOrEqual(Date.now() + 3_599_500);
    await again.stop();
    const last = await start(data, seconds(0.5));
    await expect.poll(last.output).toContain(`Deleted the table ${table.code} (${table.id})`);
    expect((await peopleAt(last.url, table).gm.get()).status).toBe(404);
  });
});

describe('a backup', () => {
  test('tells in JSON what it saved', async () => {
    const data = releasedFolder();
    const file = join(scratchFolder(), 'copy.db');
    const saved = await quillonJson('backup', file, '--data', data);
    expect(saved).toEqual({ file, folder: data, tables: 2, bytes: statSync(file).size });
  });

  test.each([
    ['empty', (path) => writeFileSync(path, '')],
    ["another program's", (path) => new Database(path).exec('CREATE TABLE notes (text)')],
    [
      'cut short',
      (path) =>
        writeFileSync(path, readFileSync(join(releasedFolder(), 'tables.db')).subarray(0, 9000)),
    ],
  ])('of a database that is %s is refused, and the last one kept', async (_how, make) => {
    const [data, backups] = [scratchFolder(), scratchFolder()];
    make(join(data, 'tables.db'));
    writeFileSync(join(backups, 'copy.db'), 'A good backup');
    const { status, stderr } = await quillon('backup', join(backups, 'copy.db'), '--data', data);
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining(data)]);
    expect(readdirSync(backups)).toEqual(['copy.db']);
    expect(readFileSync(join(backups, 'copy.db'), 'utf8')).toBe('A good backup');
  });

  /** Sends a signal to a backup that is waiting for the database. */
  async function interrupt(data, backups, signal) {
    const holder = new Database(join(data, 'tables.db'));
    holder.exec('PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE');
    const args = [binary, 'backup', join(backups, 'copy.db'), '--data', data];
    const child = spawn(process.execPath, args);
    const exited = once(child, 'exit');
    await expect.poll(() => readdirSync(backups)).toHaveLength(1);
    child.kill(signal);
    holder.exec('ROLLBACK');
    holder.close();
    return (await exited)[0];
  }

  test.skipIf(process.platform === 'win32')('that is interrupted leaves nothing', async () => {
    const backups = scratchFolder();
    expect(await interrupt(releasedFolder(), backups, 'SIGINT')).toBe(130);
    expect(readdirSync(backups)).toEqual([]);
  });

  test('that is killed leaves a draft in plain sight, which the next one removes', async () => {
    const [data, backups] = [releasedFolder(), scratchFolder()];
    await interrupt(data, backups, 'SIGKILL');
    expect(readdirSync(backups)).toEqual([expect.stringMatching(/^copy\.db\.\d+\.partial$/)]);
    await quillon('backup', join(backups, 'copy.db'), '--data', data);
    expect(readdirSync(backups)).toEqual(['copy.db']);
  });
});
