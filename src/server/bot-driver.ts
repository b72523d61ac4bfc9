import { setTimeout as sleep } from 'node:timers/promises';
import type { BotQuestion } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { Refusal } from '../protocol/refusal.ts';
import { type BotAnswer, type Bots, botsAreDue, dueAt } from './bots.ts';
import { type Hold, isFull, MemoryPool } from './memory.ts';
import { nextSlice } from './slices.ts';
import { StorageError } from './store.ts';
import type { Table } from './table/table.ts';
import type { TableCache } from './table-cache.ts';

/** How long a response waits for the bots. In a larger fight they go on after it. */
const PATIENCE_MS = 2_000;
const RETRY_MS = 5_000;
/** Bots play for this long at most before what they have done is stored and shown. */
const BATCH_MS = 100;

/** A question that has been put to a bot. */
interface Thinking extends Pick<BotQuestion, 'request' | 'bot'> {
  readonly answer: Promise<BotAnswer>;
}

/** Keeps each table's bots playing, batch after batch, until a person is needed. */
export class BotDriver {
  readonly #tables: TableCache;
  readonly #bots: Bots;
  readonly #report: (error: unknown) => void;
  readonly #driving = new Map<string, Promise<void>>();
  readonly #fights = new MemoryPool();
  readonly #thinking = new WeakMap<Match, Thinking>();
  #stopped = false;

  constructor(tables: TableCache, bots: Bots, report: (error: unknown) => void) {
    this.#tables = tables;
    this.#bots = bots;
    this.#report = report;
  }

  /** Sets the bots going. It resolves when they are done, or have had long enough. */
  async wake(id: string): Promise<void> {
    const driving = this.#driving.get(id) ?? this.#drive(id);
    this.#driving.set(id, driving);
    await Promise.race([driving, sleep(PATIENCE_MS, null, { ref: false })]);
  }

  /** Plays the bots of a table that is in a transaction, for one batch. */
  async playBatch(table: Table): Promise<void> {
    const { match } = table;
    const until = performance.now() + BATCH_MS;
    let timeUp: Promise<null> | undefined;
    do {
      const step = dueAt(table);
      if (step === null) return;
      if (isFull(match)) match.callOff();
      else if (step.kind === 'chore') step.take();
      else if (step.ask.options.length === 1)
        match.answer(step.request, { option: 0 }, { bot: true });
      else {
        timeUp ??= sleep(until - performance.now(), null, { ref: false });
        await this.#answer(match, step, timeUp);
      }
      await nextSlice();
    } while (performance.now() < until && !this.#stopped);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#bots.close();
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
      const { due, match } = await this.#tables.transact(id, async (table) => {
        await this.playBatch(table);
        return { due: botsAreDue(table), match: table.match };
      });
      if (!due) return;
      // The table stays open to people while a bot thinks.
      await this.#thinking.get(match)?.answer;
      hold(match.bytes);
    }
  }

  /** An answer that does not come before time is up is kept for a later batch. */
  async #answer(match: Match, question: BotQuestion, timeUp: Promise<null>): Promise<void> {
    const { request, bot } = question;
    // A fight has one question out at a time, even one that people have since overtaken.
    const thinking = this.#thinking.get(match) ?? {
      request,
      bot,
      answer: this.#bots.choose(match, question),
    };
    this.#thinking.set(match, thinking);
    const answer = await Promise.race([thinking.answer, timeUp]);
    if (answer === null || this.#stopped) return;
    this.#thinking.delete(match);
    if (thinking.request !== request || thinking.bot !== bot) return;
    match.answer(request, { option: answer.option }, { bot: true, standIn: answer.standIn });
  }
}
