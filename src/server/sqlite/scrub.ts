import type Database from 'libsql';
import { numberFrom } from './queries.ts';

/**
 * Rids the files of what is left of deleted tables. `secure_delete` blanks their rows, but earlier
 * copies stay in the write-ahead log, and in the gaps of pages whose rows were once moved. The gaps go
 * only when the file is rewritten, which is put off if it has over `mostBytes`.
 */
export function scrub(database: Database.Database, mostBytes = Infinity): void {
  try {
    if (numberFrom(database, 'SELECT holds_deleted FROM upkeep') === 0) return;
    const bytes = numberFrom(
      database,
      'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size',
    );
    if (bytes <= mostBytes) database.exec('VACUUM');
    const isBusy = numberFrom(database, 'PRAGMA wal_checkpoint(TRUNCATE)') === 1;
    if (bytes <= mostBytes && !isBusy) database.exec('UPDATE upkeep SET holds_deleted = 0');
  } catch {
    // A full disk or a reader from outside must not stop play. The work stays due, for next time.
  }
}
