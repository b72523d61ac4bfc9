import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../protocol/refusal.ts';
import { type BotWorkers, botsAreDue, hardQuestion, playBatch } from './bots.ts';
import { StorageError } from './store.ts';
import type { TableCache } from './table-cache.ts';

/** How long a response waits for the bots. In a larger fight they go on after it. */
const PATIENCE_MS = 2_000;
const RETRY_MS = 5_000;

/** Keeps each table's bots playing, batch after batch, until a person is needed. */
export class BotDriver {
  readonly #tables: TableCache;
  readonly #workers: BotWorkers;
  readonly #report: (error: unknown) => void;
  readonly #driving = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(tables: TableCache, workers: BotWorkers, report: (error: unknown) => void) {
    this.#tables = tables;
    this.#workers = workers;
    this.#report = report;
  }

  /** Sets the bots going. It resolves when they are done, or have had long enough. */
  async wake(id: string): Promise<void> {
    const driving = this.#driving.get(id) ?? this.#drive(id);
    this.#driving.set(id, driving);
    await Promise.race([driving, sleep(PATIENCE_MS, null, { ref: false })]);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#workers.close();
  }

  async #drive(id: string): Promise<void> {
    try {
      await this.#playOn(id);
    } catch (error) {
      // A table that was deleted, or a server that is closing, is no fault.
      if (this.#stopped || error instanceof Refusal) return;
      this.#report(error);
      if (error instanceof StorageError) setTimeout(() => this.wake(id), RETRY_MS).unref();
    } finally {
      this.#driving.delete(id);
    }
  }

  async #playOn(id: string): Promise<void> {
    while (!this.#stopped) {
      const { due, match, question } = await this.#tables.transact(id, async (table) => {
        await playBatch(table);
        const { match } = table;
        return { due: botsAreDue(match), match, question: hardQuestion(table) };
      });
      if (!due) return;
      if (question === null) continue;
      // The table stays open to people while the bot thinks, so its question may have gone.
      const option = await this.#workers.choose(question);
      await this.#tables.transact(id, (table) => {
        if (table.match !== match || hardQuestion(table)?.request !== question.request) return;
        match.answer(question.request, { option }, { bot: true });
      });
    }
  }
}
