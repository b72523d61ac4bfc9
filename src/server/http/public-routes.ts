import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import * as commands from '../../protocol/commands.ts';
import { Refusal } from '../../protocol/refusal.ts';
import * as replies from '../../protocol/replies.ts';
import { hashToken } from '../tokens.ts';
import { refusalFor } from './errors.ts';
import { isFromOwnMachine } from './own-machine.ts';
import { Allowance, Guesses, RATE_LIMITS } from './rate-limits.ts';
import { bearerOf, type Route, route } from './route.ts';

const TABLES = '/api/tables';

/** What whoever makes a table must know. */
export interface ServerKey {
  readonly word: string;
  /** Whether it is asked even on the server's own machine. */
  readonly askedOfAll: boolean;
}

/** The routes that take no token, and so are limited by address. */
export async function publicRoutes(
  app: FastifyInstance,
  key: ServerKey | undefined,
): Promise<Route[]> {
  await app.register(rateLimit, { global: false });
  const tables = new Allowance(app, RATE_LIMITS.newTables, 'new tables');
  const codes = new Guesses(app, RATE_LIMITS.wrongCodes, 'wrong codes');
  const keys = new Guesses(app, RATE_LIMITS.wrongKeys, 'wrong keys');

  // Before the body is read, so that a stranger cannot even upload a record.
  app.addHook('onRequest', async (request, reply) => {
    if (key === undefined || request.method !== 'POST' || request.routeOptions.url !== TABLES)
      return;
    if (!key.askedOfAll && isFromOwnMachine(request)) return;
    const wanted = (): Refusal =>
      new Refusal(
        'unauthorized',
        'Making a table on this server takes its key. Ask whoever hosts it.',
      );
    // To show no key is no guess, and a page asks its user for the key only on this answer.
    if (bearerOf(request) === '') throw wanted();
    await keys.attempt({ request, reply }, async () => {
      if (hashToken(bearerOf(request)) !== hashToken(key.word)) throw wanted();
    });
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
      url: TABLES,
      summary: 'Starts a fight from a scenario, or goes on with one from its record.',
      access: 'public',
      input: commands.createTable,
      reply: replies.newTable,
      status: 201,
      takesRecord: true,
      async handle(call) {
        const wait = await tables.spend(call.request);
        if (wait !== null) tables.refuse(call.reply, wait);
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
        const id = await codes.attempt(call, () => call.host.find(call.input.code));
        return call.host.join(id, call.input.name ?? null);
      },
    }),
  ];
}
