import { basename, dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];
/** Each file in `assets` is named for its contents. */
const FOR_EVER = 'public, max-age=31536000, immutable';

/** Serves the built Table and Lab, and puts every response, Socket.IO's too, under a strict security policy. */
export async function serveSite(app: FastifyInstance, folder: string): Promise<void> {
  // Fastify's own plugin would work the headers out again for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      // Helmet's own list upgrades requests to HTTPS, which a home network does not have.
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:', 'blob:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    // These three belong to HTTPS, and over plain HTTP browsers ignore them with a complaint.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
  await app.register(fastifyStatic, {
    root: folder,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      reply.header('cache-control', basename(dirname(path)) === 'assets' ? FOR_EVER : 'no-cache');
    },
  });
}
