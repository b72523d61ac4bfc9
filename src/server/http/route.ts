import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { parseShape } from '../../core/shapes.ts';
import { Refusal } from '../../protocol/refusal.ts';
import * as replies from '../../protocol/replies.ts';
import type { Host, Pass } from '../host.ts';
import type { Table } from '../table/table.ts';

export interface Call<Input> {
  readonly host: Host;
  /** The body of a POST, or else the query. */
  readonly input: Input;
  /** The table in the path and the token in the header. */
  readonly pass: Pass;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
}

/** One operation of the API: enough both to serve it and to describe it. */
export interface Route<Input = unknown> {
  readonly name: string;
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly url: string;
  readonly summary: string;
  /** What a caller must know besides, a paragraph at a time. */
  readonly details?: readonly string[];
  /** Whose token it takes. */
  readonly access: 'public' | 'table' | 'gm';
  readonly input: z.ZodType<Input>;
  readonly reply: z.ZodType;
  readonly status?: number;
  /** Its body may be as large as a record. */
  readonly takesRecord?: true;
  handle(call: Call<Input>): unknown;
}

/** Types a route's handler by its input. */
export const route = <Input>(definition: Route<Input>): Route => definition;

export const TABLE = '/api/tables/:id';

type Heading<Input> = Pick<Route<Input>, 'name' | 'summary' | 'details' | 'access' | 'input'>;

/** A POST under a table that changes it, and answers with the view that follows. */
export const commandRoute = <Input>({
  change,
  ...heading
}: Heading<Input> & { change(table: Table, person: number, input: Input): void }): Route =>
  route({
    ...heading,
    method: 'POST',
    url: `${TABLE}/${heading.name}`,
    reply: replies.view,
    handle: ({ host, pass, input }) =>
      host.command(pass, (table, person) => change(table, person, input)),
  });

/** A GET under a table. */
export const readingRoute = <Input>({
  read,
  ...heading
}: Heading<Input> & {
  reply: z.ZodType;
  read(table: Table, person: number, input: Input): object;
}): Route =>
  route({
    ...heading,
    method: 'GET',
    url: `${TABLE}/${heading.name}`,
    handle: ({ host, pass, input }) =>
      host.transact(pass, (table, person) => read(table, person, input)),
  });

/** The token or key that a request shows; empty if none. */
export const bearerOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export function serveRoutes(app: FastifyInstance, host: Host, routes: readonly Route[]): void {
  for (const { method, url, access, input: shape, status = 200, takesRecord, handle } of routes) {
    const passOf = (request: FastifyRequest<{ Params: { id?: string } }>): Pass => {
      const token = bearerOf(request);
      if (access !== 'public' && token === '') {
        throw new Refusal('unauthorized', 'Send a token, as "Authorization: Bearer TOKEN".');
      }
      return { table: request.params.id ?? '', token, gmOnly: access === 'gm' };
    };
    app.route<{ Params: { id?: string } }>({
      method,
      url,
      config: { takesRecord },
      // Before the body is read, so that a stranger cannot even upload a record.
      ...(takesRecord &&
        access !== 'public' && {
          onRequest: (request) => host.transact(passOf(request), () => {}),
        }),
      async handler(request, reply) {
        reply.code(status).header('cache-control', 'no-store');
        const pass = passOf(request);
        let input: unknown;
        try {
          input = parseShape(shape, method === 'POST' ? (request.body ?? {}) : request.query);
        } catch (error) {
          // Someone who may not do this at all is told so, rather than how to ask for it.
          if (access !== 'public') await host.transact(pass, () => {});
          throw error;
        }
        return handle({ host, input, pass, request, reply });
      },
    });
  }
}
