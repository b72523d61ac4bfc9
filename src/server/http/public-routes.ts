import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import * as replies from '../../protocol/replies.ts';
import { hashToken } from '../tokens.ts';
import { RECORD_ROUTE } from './body.ts';
import { refusalFor } from './errors.ts';
import { bearerOf, type Call, type Route, route } from './route.ts';

/** From one address, which may be a whole club. */
export const RATE_LIMITS = {
  minutes: 10,
  newTables: 1_000,
  wrongCodes: 100,
  wrongKeys: 100,
} as const;

/** The routes that take no token, and so are limited by address. */
export async function publicRoutes(
  app: FastifyInstance,
  key: string | undefined,
): Promise<Route[]> {
  await app.register(rateLimit, { global: false });

  function allowance(max: number, what: string) {
    const count = app.createRateLimit({ max, timeWindow: RATE_LIMITS.minutes * 60_000 });
    return {
      async spend({ request, reply }: Pick<Call<unknown>, 'request' | 'reply'>): Promise<void> {
        const state = await count(request);
        if (state.isAllowed || !state.isExceeded) return;
        reply.header('retry-after', state.ttlInSeconds);
        throw new Refusal(
          'rate-limited',
          `This address is past its limit of ${max} ${what} in ${RATE_LIMITS.minutes} minutes. Try again in ${state.ttlInSeconds} seconds.`,
        );
      },
      refund: ({ request }: Pick<Call<unknown>, 'request'>): Promise<unknown> =>
        count(request, { refund: true }),
    };
  }

  const tables = allowance(RATE_LIMITS.newTables, 'new tables');
  const guesses = allowance(RATE_LIMITS.wrongCodes, 'wrong codes');
  const keys = allowance(RATE_LIMITS.wrongKeys, 'wrong keys');

  // Before the body is read, so that a stranger cannot even upload a record.
  app.addHook('onRequest', async (request, reply) => {
    if (key === undefined || request.method !== 'POST' || request.routeOptions.url !== RECORD_ROUTE)
      return;
    await keys.spend({ request, reply });
    if (hashToken(bearerOf(request)) !== hashToken(key)) {
      throw new Refusal(
        'unauthorized',
        'Making a table on this server takes its key. Ask whoever hosts it.',
      );
    }
    await keys.refund({ request });
  });

  return [
    route({
      name: 'health',
      method: 'GET',
      url: '/healthz',
      summary: 'Answers 200 if tables can be read and written, and else 503 with the cause.',
      access: 'public',
      input: commands.nothing,
      reply: replies.done,
      async handle({ host }) {
        await host.checkHealth().catch((error: unknown) => {
          throw new Refusal('unavailable', refusalFor(error).message);
        });
        return { ok: true };
      },
    }),
    route({
      name: 'createTable',
      method: 'POST',
      url: RECORD_ROUTE,
      summary: 'Starts a fight from a scenario, or goes on with one from its record.',
      access: 'public',
      input: commands.createTable,
      reply: replies.newTable,
      status: 201,
      async handle(call) {
        await tables.spend(call);
        return call.host.create(call.input);
      },
    }),
    route({
      name: 'join',
      method: 'POST',
      url: '/api/join',
      summary: "Trades a table's code for a token, which watches until it takes a seat.",
      access: 'public',
      input: commands.join,
      reply: replies.admission,
      async handle(call) {
        // Each try is counted first, so that many at once cannot slip past the limit.
        await guesses.spend(call);
        const id = await call.host.find(call.input.code);
        await guesses.refund(call);
        return call.host.join(id, call.input.name ?? null);
      },
    }),
  ];
}
