import { Tinypool } from 'tinypool';
import type { BotQuestion } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import type { BotAnswer, Bots } from './bots.ts';
import type { ThinkingJob, Thought } from './bots.worker.ts';
import { SolverThreads } from './solver-threads.ts';

/**
 * A fight's bots think on the quick threads until they have used up this allowance, which is enough
 * for `smart` to learn the lineup. Each pick earns some back, so only a fight whose picks are slow
 * as a rule runs out.
 */
const ALLOWANCE_MS = 2_500;
const EARNED_MS = 50;
/** Bots keep to a budget of work. This is for whatever that misses, such as a module's own bot. */
const LIMIT_MS = 15_000;
const THREADS_A_POOL = 2;
const IDLE_MS = 120_000;

/** The threads on which bots think. Slow fights are kept apart, so that they hold up no others. */
export class BotThreads implements Bots {
  readonly #quick: Tinypool;
  readonly #slow: Tinypool;
  readonly #solver: SolverThreads;
  /** What is left of each fight's allowance. With none, it has moved to the slow threads for good. */
  readonly #allowances = new WeakMap<Match, number>();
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
    const allowance = this.#allowances.get(match) ?? ALLOWANCE_MS;
    const hurry = allowance > 0;
    const limitMs = hurry ? Math.ceil(allowance) : LIMIT_MS;
    const job: ThinkingJob = { ...question, ruleset: match.ruleset.id, hurry, limitMs };
    const pool = hurry ? this.#quick : this.#slow;
    const thought: Thought | null = await pool.run(job, { name: 'think' });
    const left = hurry && thought ? allowance - thought.ms + EARNED_MS : 0;
    this.#allowances.set(match, Math.min(left, ALLOWANCE_MS));
    if (thought !== null) return thought.option;
    return hurry ? this.#think(match, question) : null;
  }
}
