import type Database from 'libsql';

/**
 * Migration n takes the database from version n to version n + 1. A released one never changes:
 * add another, for a change to the stored JSON as much as to a column.
 */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     code TEXT NOT NULL UNIQUE,
     fight INTEGER NOT NULL,
     bots_due INTEGER NOT NULL,
     sealed TEXT NOT NULL
   ) STRICT;
   CREATE TABLE seatings (
     table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
     seating TEXT NOT NULL
   ) STRICT;
   CREATE TABLE fights (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     heading TEXT NOT NULL,
     PRIMARY KEY (table_id, number)
   ) STRICT;
   CREATE TABLE runs (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     fight INTEGER NOT NULL,
     after_step INTEGER NOT NULL,
     steps TEXT NOT NULL,
     PRIMARY KEY (table_id, fight, after_step)
   ) STRICT;`,
  `ALTER TABLE tables ADD changed_at INTEGER NOT NULL DEFAULT 0;
   UPDATE tables SET changed_at = 1000 * unixepoch();`,
  `ALTER TABLE tables ADD idle_ms INTEGER;
   CREATE TABLE upkeep (holds_deleted INTEGER NOT NULL) STRICT;
   INSERT INTO upkeep VALUES (1);`,
  `ALTER TABLE tables ADD gm_token_hash TEXT;
   UPDATE tables SET gm_token_hash = (SELECT seating ->> 'gmTokenHash' FROM seatings WHERE table_id = id);
   UPDATE seatings SET seating = json_remove(seating, '$.gmTokenHash');
   ALTER TABLE upkeep ADD address TEXT;`,
  `CREATE TABLE campaigns (
     table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     revision INTEGER NOT NULL,
     entry TEXT NOT NULL,
     PRIMARY KEY (table_id, revision)
   ) STRICT;`,
  `UPDATE campaigns SET entry = json_set(entry, '$.formerLibrary', json('true')) WHERE revision = 0;`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Each migration is one transaction, so a kill leaves one whole version or the next. */
export function migrate(database: Database.Database, from: number): void {
  MIGRATIONS.slice(from).forEach((migration, index) => {
    database.exec(`BEGIN; ${migration} PRAGMA user_version = ${from + index + 1}; COMMIT;`);
  });
  // This puts the version in the file's own header, where an older Quillon looks for it.
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}
