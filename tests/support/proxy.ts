import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A proxy to a server on loopback, for the rest of the test. What it does with a WebSocket:
 * `hold` never answers, `mute` passes the handshake and no more, and `pass` passes all until
 * `fallSilent` is called.
 */
export async function proxyTo({ port }, webSockets) {
  const sockets = new Set();
  const tunnels = [];
  const proxy = createServer((request, response) => {
    const { url: path, method, headers } = request;
    const onward = forward({ host: '127.0.0.1', port, path, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => response.writableEnded || onward.destroy());
  });
  const keep = (socket) => {
    sockets.add(socket.on('error', () => socket.destroy()));
    return socket;
  };
  const seen = { upgrades: 0, pushes: 0 };
  proxy.on('connection', keep).on('upgrade', ({ url, headers }, client) => {
    seen.upgrades++;
    if (webSockets === 'hold') return;
    const server = keep(connect(port, '127.0.0.1'));
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    if (webSockets === 'mute') return void server.once('data', (reply) => client.write(reply));
    server.on('data', (bytes) => bytes.includes('"update"') && seen.pushes++);
    client.pipe(server).pipe(client);
    tunnels.push(client, server);
  });
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** How many WebSockets were asked for, and how many pushes they carried. */
    seen,
    fallSilent() {
      for (const socket of tunnels) socket.unpipe();
    },
  };
}
