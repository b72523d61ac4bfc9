import { setTimeout as sleep } from 'node:timers/promises';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../protocol/refusal.ts';
import { JobQueue } from '../memory.ts';
import { hashToken } from '../tokens.ts';
import { proxyMarks } from './own-machine.ts';

/** From one address, which may be a whole club. */
export const RATE_LIMITS = {
  minutes: 10,
  newTables: 1_000,
  wrongCodes: 100,
  wrongKeys: 100,
} as const;

/** Past its limit, an address may guess wrongly once in this long. */
const PAUSE_MS = 500;
/** A try and its pause each take a place in the queue. */
const LONGEST_QUEUE = 40;
const RETRY_SECONDS = 10;

interface Exchange {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
}

/** An IPv6 user has a whole subnet, which counts as one address. */
const addressOf = (request: FastifyRequest): string => normalizeIP(request.ip);

/** So many of something in `RATE_LIMITS.minutes`, by default for each address. */
export class Allowance {
  readonly #count: ReturnType<FastifyInstance['createRateLimit']>;
  readonly #limit: string;

  constructor(app: FastifyInstance, max: number, what: string, keyGenerator = addressOf) {
    const { minutes } = RATE_LIMITS;
    this.#count = app.createRateLimit({ max, timeWindow: minutes * 60_000, keyGenerator });
    this.#limit = `${max} ${what} in ${minutes} minutes`;
  }

  /** Uses one up. It gives the seconds until there are more if there was none left, and else null. */
  async spend(request: FastifyRequest): Promise<number | null> {
    const state = await this.#count(request);
    return state.isAllowed || !state.isExceeded ? null : state.ttlInSeconds;
  }

  async refund(request: FastifyRequest): Promise<void> {
    await this.#count(request, { refund: true });
  }

  refuse(reply: FastifyReply, seconds: number, advice = `Try again in ${seconds} seconds.`): never {
    reply.header('retry-after', seconds);
    throw new Refusal(
      'rate-limited',
      `This address is past its limit of ${this.#limit}. ${advice}`,
    );
  }
}

/**
 * Limits guessing at a secret, without letting one guesser shut out all who share an address. One
 * whom a proxy tells apart is stopped at the limit. Anyone else is then slowed, but still heard.
 */
export class Guesses {
  readonly #byAddress: Allowance;
  readonly #bySender: Allowance;
  /** The tries that are waiting, by address. */
  readonly #queues = new Map<string, JobQueue>();

  constructor(app: FastifyInstance, max: number, what: string) {
    this.#byAddress = new Allowance(app, max, what);
    this.#bySender = new Allowance(app, max, what, (request) =>
      hashToken(JSON.stringify([addressOf(request), proxyMarks(request)])),
    );
  }

  /** Runs `guess`, which throws if the guess is wrong. */
  async attempt<T>(exchange: Exchange, guess: () => Promise<T>): Promise<T> {
    const { request, reply } = exchange;
    // Each try is counted first, so that many at once cannot slip past the limit.
    const senderWait = await this.#bySender.spend(request);
    if (senderWait !== null && proxyMarks(request).length > 0)
      this.#bySender.refuse(reply, senderWait);
    const isSlowed = (await this.#byAddress.spend(request)) !== null;
    const found = await (isSlowed ? this.#inTurn(exchange, guess) : guess());
    await Promise.all([this.#byAddress.refund(request), this.#bySender.refund(request)]);
    return found;
  }

  #inTurn<T>({ request, reply }: Exchange, guess: () => Promise<T>): Promise<T> {
    const address = addressOf(request);
    const queue = this.#queues.get(address) ?? new JobQueue();
    if (queue.length >= LONGEST_QUEUE) this.#byAddress.refuse(reply, RETRY_SECONDS);
    this.#queues.set(address, queue);
    const tried = queue.run(guess);
    // The pause is the queue's, so a guesser gains nothing by hanging up.
    void queue
      .run(() => tried.catch(() => sleep(PAUSE_MS, null, { ref: false })))
      .then(() => queue.length === 0 && this.#queues.delete(address));
    return tried.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return this.#byAddress.refuse(reply, RETRY_SECONDS, error.message);
    });
  }
}
