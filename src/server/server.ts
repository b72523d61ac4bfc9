import { setFlagsFromString } from 'node:v8';
import cors from '@fastify/cors';
import Fastify from 'fastify';
import { Refusal } from '../protocol/refusal.ts';
import { localUrl, reachableUrls } from './addresses.ts';
import { BotThreads } from './bot-threads.ts';
import { Host, type HostOptions } from './host.ts';
import { acceptJson } from './http/body.ts';
import { campaignRoutes } from './http/campaign-routes.ts';
import { refusalFor, refuse } from './http/errors.ts';
import { fightRoutes } from './http/fight-routes.ts';
import { describeRoutes } from './http/openapi.ts';
import { publicRoutes, type ServerKey } from './http/public-routes.ts';
import { serveRoutes } from './http/route.ts';
import { seatRoutes } from './http/seat-routes.ts';
import { serveSite } from './http/site.ts';
import { WebSocketOnlyRequest } from './http/upgrades.ts';
import { loadRulesets } from './ruleset-modules.ts';
import { SocketPushes } from './sockets.ts';
import type { Store } from './store.ts';

/** Long enough to send the largest record over a slow link. */
const REQUEST_TIMEOUT_MS = 300_000;
/** Left to itself, V8 collects a busy server's whole heap every two seconds, and each table waits. */
const HEAP_GROWTH = '--heap-growing-percent=250';

/** For a server that stands on the open internet. */
export interface InternetOptions extends Pick<HostOptions, 'publicUrl' | 'keepDays'> {
  readonly key?: ServerKey | undefined;
  /** The origins of other sites' pages that may call the API. */
  readonly allowOrigin?: string[] | undefined;
}

export interface ServerOptions extends InternetOptions, Pick<HostOptions, 'idleMs' | 'announce'> {
  /** The files of further rulesets. */
  readonly modules?: readonly string[] | undefined;
  readonly port: number;
  readonly host: string;
  /** The folder of the built Table. */
  readonly site: string;
  /** It stays open when the server closes. */
  readonly store: Store;
  /** The addresses of proxies whose X-Forwarded-For is believed, with commas between. */
  readonly trustProxy?: string | undefined;
  /** Hears of the server's own failures. Requests are never logged, so neither are tokens. */
  report(error: unknown): void;
}

export interface RunningServer {
  readonly url: string;
  /** Where other devices may find it, the likeliest first. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { report, modules, allowOrigin } = options;
  const rulesets = await loadRulesets(modules);
  setFlagsFromString(HEAP_GROWTH);
  const app = Fastify({
    http: { IncomingMessage: WebSocketOnlyRequest },
    trustProxy: options.trustProxy ?? false,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    return503OnClosing: false,
    frameworkErrors: (error, _request, reply) => refuse(reply, refusalFor(error)),
  });
  app.setErrorHandler((error, _request, reply) => {
    const refusal = refusalFor(error);
    if (refusal.code === 'internal' || refusal.code === 'storage') report(error);
    if (refusal.code === 'bad-range' && error instanceof Error && 'headers' in error)
      reply.headers({ ...Object(error.headers) });
    refuse(reply, refusal);
  });
  app.setNotFoundHandler((_request, reply) => {
    refuse(reply, new Refusal('not-found', 'There is nothing at this address.'));
  });
  acceptJson(app);
  await serveSite(app, options.site);
  const pushes = new SocketPushes(app, allowOrigin);
  if (allowOrigin)
    await app.register(cors, {
      origin: allowOrigin,
      methods: ['GET', 'POST', 'DELETE'],
      exposedHeaders: ['retry-after'],
    });

  const host = new Host({ ...options, pushes, rulesets, bots: new BotThreads(modules, report) });
  pushes.admit(host, report);
  const routes = [
    ...(await publicRoutes(app, options.key)),
    ...fightRoutes,
    ...seatRoutes,
    ...campaignRoutes,
  ];
  serveRoutes(app, host, routes);
  app.get('/api/openapi.json', () => describeRoutes(routes, host.rulesets, options.publicUrl));

  async function close(): Promise<void> {
    pushes.close();
    await app.close();
    await host.close();
  }

  try {
    await host.resume();
    await app.listen({ port: options.port, host: options.host });
  } catch (error) {
    await close();
    throw error;
  }
  const address = app.server.address();
  return { url: localUrl(address), networkUrls: reachableUrls(address), close };
}
