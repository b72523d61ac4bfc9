import { setTimeout as sleep } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import type { BotQuestion } from '../bots/play.ts';
import { at } from '../core/lists.ts';
import type { Match } from '../match/match.ts';

/** Nobody waits longer than this for the `best` bot. */
const ANSWER_MS = 2_500;
const QUICK_THREADS = 2;
const SLOW_THREADS = 2;

/**
 * Threads on which the `best` bot solves; none starts until it is needed. A duel that proves slow
 * moves to a thread kept for slow ones, and stays with it, since that is where its solution is.
 */
export class SolverThreads {
  readonly #quick: Tinypool;
  readonly #slow: readonly Tinypool[];
  readonly #slowThreads = new WeakMap<Match, Tinypool>();
  /** The fights that wait for a solution, and those that will never get one. */
  readonly #solving = new WeakSet<Match>();
  readonly #report: (error: unknown) => void;
  #slowDuels = 0;

  constructor(pool: (threads: number) => Tinypool, report: (error: unknown) => void) {
    this.#quick = pool(QUICK_THREADS);
    this.#slow = Array.from({ length: SLOW_THREADS }, () => pool(1));
    this.#report = report;
  }

  /** The bot's option, or null if its solution is not ready in time. The solving then goes on. */
  async choose(match: Match, question: BotQuestion): Promise<number | null> {
    if (this.#solving.has(match)) return null;
    this.#solving.add(match);
    const answer = this.#ask(match, question).then(
      (option) => {
        if (option !== null) this.#solving.delete(match);
        return option;
      },
      // A thread that ran out of memory would do so again, so this fight asks no more.
      (error: unknown) => {
        this.#report(error);
        return null;
      },
    );
    return Promise.race([answer, sleep(ANSWER_MS, null, { ref: false })]);
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick, ...this.#slow].map((pool) => pool.destroy()));
  }

  async #ask(match: Match, question: BotQuestion): Promise<number | null> {
    const slow = this.#slowThreads.get(match);
    if (slow) return slow.run({ ...question, hurry: false });
    const option: number | null = await this.#quick.run({ ...question, hurry: true });
    if (option !== null) return option;
    this.#slowThreads.set(match, at(this.#slow, this.#slowDuels++ % SLOW_THREADS));
    return this.#ask(match, question);
  }
}
