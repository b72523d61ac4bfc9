import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../../protocol/loopback.ts';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|.+-(connecting|client)-ip)$/;
const HTTP_PORT = 80;

/** What proxies say of where a request came from; empty if nothing. Its sender may have forged it. */
export const proxyMarks = ({ headers }: FastifyRequest): [string, unknown][] =>
  Object.entries(headers).filter(([name]) => PROXY_HEADER.test(name));

/** Whether a request was made on this machine, and came straight here. A proxy is often on it too. */
export function isFromOwnMachine(request: FastifyRequest): boolean {
  const { remoteAddress = '', localAddress, localPort } = request.socket;
  const isHere = isLoopback(remoteAddress) || remoteAddress === localAddress;
  // A proxy that adds no header still passes on its own address or, as nginx does, speaks HTTP/1.0.
  const meantForUs = isLoopback(request.hostname) || (request.port ?? HTTP_PORT) === localPort;
  const isDirect = proxyMarks(request).length === 0 && request.raw.httpVersion !== '1.0';
  return isHere && meantForUs && isDirect;
}
