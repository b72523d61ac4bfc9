import { Tinypool } from 'tinypool';
import type { BotQuestion } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import type { BotAnswer, Bots } from './bots.ts';
import type { ThinkingJob, Thought } from './bots.worker.ts';
import { SolverThreads } from './solver-threads.ts';

/** After a pick that took this long, a fight's next goes to the threads for slow ones. */
const SLOW_MS = 50;
/** A pick that takes this long is taken off the quick threads, and its fight never returns to them. */
const QUICK_LIMIT_MS = 300;
/** Bots keep to a budget of work. This is for whatever that misses, such as a module's own bot. */
const LIMIT_MS = 5_000;
const THREADS_A_POOL = 2;
const IDLE_MS = 120_000;

/** The threads on which bots think. Slow fights are kept apart, so that they hold up no others. */
export class BotThreads implements Bots {
  readonly #quick: Tinypool;
  readonly #slow: Tinypool;
  readonly #solver: SolverThreads;
  /** How long each fight's last pick took: Infinity once one has been too slow for the quick threads. */
  readonly #lastMs = new WeakMap<Match, number>();
  readonly #report: (error: unknown) => void;
  #closed = false;

  constructor(modules: readonly string[] | undefined, report: (error: unknown) => void) {
    const pool = (maxThreads: number, minThreads = 0): Tinypool =>
      new Tinypool({
        filename: new URL('./bots.worker.js', import.meta.url).href,
        workerData: modules ?? [],
        minThreads,
        maxThreads,
        idleTimeout: IDLE_MS,
      });
    this.#report = (error) => this.#closed || report(error);
    this.#quick = pool(THREADS_A_POOL, 1);
    this.#slow = pool(THREADS_A_POOL);
    this.#solver = new SolverThreads(pool, this.#report);
  }

  async choose(match: Match, question: BotQuestion): Promise<BotAnswer> {
    const isBest = question.bot === 'best';
    const solved = isBest ? await this.#solver.choose(match, question) : null;
    if (solved !== null) return { option: solved };
    const option = await this.#think(match, question).catch(this.#report);
    if (typeof option === 'number') return isBest ? { option, standIn: true } : { option };
    return { option: match.random.below(question.ask.options.length), standIn: true };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#quick.destroy(), this.#slow.destroy(), this.#solver.close()]);
  }

  /** Null if the bot runs out of time. */
  async #think(match: Match, question: BotQuestion): Promise<number | null> {
    if (this.#closed) return null;
    const lastMs = this.#lastMs.get(match) ?? 0;
    const hurry = lastMs < SLOW_MS;
    const limitMs = hurry ? QUICK_LIMIT_MS : LIMIT_MS;
    const job: ThinkingJob = { ...question, ruleset: match.ruleset.id, hurry, limitMs };
    const pool = hurry ? this.#quick : this.#slow;
    const thought: Thought | null = await pool.run(job, { name: 'think' });
    if (lastMs < Infinity) this.#lastMs.set(match, thought?.ms ?? Infinity);
    if (thought !== null) return thought.option;
    return hurry ? this.#think(match, question) : null;
  }
}
