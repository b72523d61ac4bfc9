/** The fights in a file that `quillon backup` saved. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, restating } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type FightRecord, makeRecord, parseRecord } from '../../match/record.ts';
import { databaseIn } from '../../server/sqlite/open.ts';
import { withQueries } from '../../server/sqlite/outside.ts';
import type { Queries } from '../../server/sqlite/queries.ts';
import { StorageError, type StoredFight } from '../../server/store.ts';

const everyFight = (queries: Queries): StoredFight[] =>
  queries
    .tables()
    .flatMap(({ id, fights }) =>
      range(1, fights).flatMap((number) => queries.fight({ id, number }) ?? []),
    );

/** It reads a copy, since a database of an earlier release is upgraded as it is opened. */
export async function recordsInServerBackup(
  bytes: Uint8Array,
  source: string,
  rulesets: readonly Ruleset[],
): Promise<FightRecord[]> {
  const recordOf = ({ heading, runs }: StoredFight): FightRecord => {
    const record = { ...JSON.parse(heading), steps: runs.flatMap((run) => JSON.parse(run)) };
    return makeRecord(parseRecord(record, rulesets, seededRandom(0)));
  };
  const folder = await mkdtemp(join(tmpdir(), 'quillon-'));
  try {
    await writeFile(databaseIn(folder), bytes);
    return restating(
      (problem) => ({ ...problem, place: source }),
      () => withQueries(folder, everyFight).map(recordOf),
    );
  } catch (error) {
    if (!(error instanceof StorageError || error instanceof SyntaxError)) throw error;
    throw new InputError([{ place: source, message: 'This backup is damaged or cut short.' }]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
