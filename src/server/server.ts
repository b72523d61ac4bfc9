import Fastify from 'fastify';
import { serveSite } from './site.ts';

export async function startServer(options: {
  port: number;
  host: string;
  site: string;
}): Promise<{ port: number }> {
  const app = Fastify();
  await serveSite(app, options.site);
  app.get('/healthz', () => ({ ok: true }));
  await app.listen({ port: options.port, host: options.host });
  const address = app.server.address();
  return { port: typeof address === 'object' && address ? address.port : options.port };
}
