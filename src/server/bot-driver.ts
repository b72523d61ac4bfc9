import { setTimeout as sleep } from 'node:timers/promises';
import { standInFor } from '../bots/named.ts';
import type { BotQuestion } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { BotWorkers } from './bot-workers.ts';
import { botsAreDue, hardQuestion, playBatch } from './bots.ts';
import { type Hold, MemoryPool } from './memory.ts';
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
  readonly #fights = new MemoryPool();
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
      await this.#fights.run((hold) => this.#playOn(id, hold));
    } catch (error) {
      // A table that was deleted, or a server that is closing, is no fault.
      if (this.#stopped || error instanceof Refusal) return;
      this.#report(error);
      if (error instanceof StorageError) setTimeout(() => this.wake(id), RETRY_MS).unref();
    } finally {
      this.#driving.delete(id);
    }
  }

  async #playOn(id: string, hold: Hold): Promise<void> {
    while (!this.#stopped) {
      const { due, match, question } = await this.#tables.transact(id, async (table) => {
        await playBatch(table);
        const { match } = table;
        return { due: botsAreDue(match), match, question: hardQuestion(table) };
      });
      if (!due) return;
      if (question === null) hold(match.bytes);
      else await this.#answer(id, match, question);
    }
  }

  async #answer(id: string, match: Match, question: BotQuestion): Promise<void> {
    const { request, view, ask } = question;
    const solved = await this.#workers.choose(match, question);
    // The table stays open to people while the bot thinks, so its question may have gone.
    await this.#tables.transact(id, (table) => {
      if (this.#stopped || table.match !== match || hardQuestion(table)?.request !== request)
        return;
      const option = solved ?? standInFor(match.ruleset).choose(view, ask, match.random);
      match.answer(request, { option }, { bot: true, standIn: solved === null || undefined });
    });
  }
}
