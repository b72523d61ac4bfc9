import type Database from 'libsql';
import * as z from 'zod';
import type { StoredFight, StoredTable, TableChange } from '../store.ts';

export type Write =
  | { readonly save: TableChange }
  | { readonly remove: string }
  | { readonly idleMs: number }
  | { readonly id: string; readonly gmTokenHash: string }
  | { readonly address: string };

export const numberFrom = (database: Database.Database, sql: string): number =>
  Number(database.prepare(sql).pluck().all()[0]);

const texts = z.array(z.string());
const tableRows = z.array(
  z.object({
    code: z.string(),
    fight: z.int(),
    sealed: z.string(),
    seating: z.string(),
    changedAt: z.int(),
    idleMs: z.int().nullable(),
  }),
);
const listedRows = z.array(
  z.object({
    id: z.string(),
    code: z.string(),
    fights: z.int(),
    changedAt: z.int(),
    heading: z.string(),
  }),
);

/** Every statement that Quillon runs on its tables. */
export class Queries {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(database: Database.Database) {
    this.#database = database;
  }

  /** Makes the writes of many tables in one transaction, which waits for the disk just once. */
  write(writes: readonly Write[]): void {
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      for (const write of writes) this.#write(write);
      this.#database.exec('COMMIT');
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
  }

  /** A statement that failed keeps its error, and would raise it again when next run. */
  forgetStatements(): void {
    this.#statements.clear();
  }

  table(id: string): StoredTable | null {
    const rows = this.#sql(
      'SELECT code, fight, sealed, seating, changed_at AS changedAt, idle_ms AS idleMs FROM tables JOIN seatings ON table_id = id WHERE id = ?',
    ).all([id]);
    return tableRows.parse(rows)[0] ?? null;
  }

  fight({ id, number }: { id: string; number: number }): StoredFight | null {
    const key = [id, number];
    const [heading] = this.#texts(
      'SELECT heading FROM fights WHERE table_id = ? AND number = ?',
      key,
    );
    const runs = this.#texts(
      'SELECT steps FROM runs WHERE table_id = ? AND fight = ? ORDER BY after_step',
      key,
    );
    return heading === undefined ? null : { heading, runs };
  }

  campaign(id: string): string[] {
    return this.#texts('SELECT entry FROM campaigns WHERE table_id = ? ORDER BY revision', [id]);
  }

  tableWithCode(code: string): string | null {
    return this.#texts('SELECT id FROM tables WHERE code = ?', [code])[0] ?? null;
  }

  gmTokenHash(id: string): string | null {
    return this.#texts('SELECT gm_token_hash FROM tables WHERE id = ?', [id])[0] ?? null;
  }

  /** Every table with the heading of its current fight, the latest to change first. */
  tables(): z.output<typeof listedRows> {
    const sql = `SELECT id, code, fight AS fights, changed_at AS changedAt, heading
       FROM tables JOIN fights ON table_id = id AND number = fight ORDER BY changed_at DESC`;
    return listedRows.parse(this.#sql(sql).all([]));
  }

  address(): string | null {
    return this.#texts('SELECT address FROM upkeep WHERE address IS NOT NULL', [])[0] ?? null;
  }

  tablesWithBotsDue(): string[] {
    return this.#texts('SELECT id FROM tables WHERE bots_due', []);
  }

  tablesIdleFor(ms: number): string[] {
    return this.#texts('SELECT id FROM tables WHERE idle_ms >= ?', [ms]);
  }

  #write(write: Write): void {
    if ('save' in write) this.#save(write.save);
    else if ('remove' in write) this.#remove(write.remove);
    else if ('address' in write) this.#sql('UPDATE upkeep SET address = ?').run([write.address]);
    else if ('idleMs' in write)
      this.#sql('UPDATE tables SET idle_ms = coalesce(idle_ms + ?, 0)').run([write.idleMs]);
    else
      this.#sql('UPDATE tables SET gm_token_hash = ? WHERE id = ?').run([
        write.gmTokenHash,
        write.id,
      ]);
  }

  #remove(id: string): void {
    this.#sql('DELETE FROM tables WHERE id = ?').run([id]);
    this.#sql('UPDATE upkeep SET holds_deleted = 1').run([]);
  }

  #save(change: TableChange): void {
    const { id, code, fight, sealed, botsDue, gmTokenHash, seating, heading, runs, campaign } =
      change;
    this.#sql(
      `INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, NULL, ?) ON CONFLICT (id) DO UPDATE
       SET fight = excluded.fight, bots_due = excluded.bots_due, sealed = excluded.sealed,
           changed_at = excluded.changed_at, idle_ms = NULL`,
    ).run([id, code, fight, Number(botsDue), sealed, Date.now(), gmTokenHash]);
    if (seating !== null) this.#sql('REPLACE INTO seatings VALUES (?, ?)').run([id, seating]);
    if (heading !== null)
      this.#sql('INSERT INTO fights VALUES (?, ?, ?)').run([id, fight, heading]);
    for (const { after, steps } of runs) {
      this.#sql('INSERT INTO runs VALUES (?, ?, ?, ?)').run([id, fight, after, steps]);
    }
    if (campaign === null) return;
    this.#sql('DELETE FROM campaigns WHERE table_id = ? AND revision >= ?').run([
      id,
      campaign.from,
    ]);
    for (const [place, entry] of campaign.entries.entries()) {
      this.#sql('INSERT INTO campaigns VALUES (?, ?, ?)').run([id, campaign.from + place, entry]);
    }
  }

  #texts(sql: string, values: readonly unknown[]): string[] {
    return texts.parse(this.#sql(sql).pluck().all(values));
  }

  #sql(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
