import { expect, test } from 'vitest';
import { isFromOwnMachine } from './own-machine.ts';

const request = ({ from = '127.0.0.1', to = from, httpVersion = '1.1', ...rest }) => ({
  socket: { remoteAddress: from, localAddress: to, localPort: 4747 },
  raw: { httpVersion },
  hostname: 'localhost',
  port: 4747,
  headers: {},
  ...rest,
});

test.each([
  ['a browser at localhost', true, {}],
  [
    "a browser at the machine's own address",
    true,
    { from: '192.168.1.5', hostname: '192.168.1.5' },
  ],
  ["a browser at the machine's own name", true, { hostname: 'laptop.local' }],
  ['a phone', false, { from: '192.168.1.9', to: '192.168.1.5', hostname: '192.168.1.5' }],
  ['a phone that asks for localhost', false, { from: '192.168.1.9', to: '192.168.1.5' }],
  ['a proxy that names its client', false, { headers: { 'x-forwarded-for': '127.0.0.1' } }],
  ['a proxy that follows the standard', false, { headers: { forwarded: 'for=192.0.2.1' } }],
  ['a tunnel', false, { headers: { 'cf-connecting-ip': '192.0.2.1' } }],
  ['a proxy that passes on its own name', false, { hostname: 'games.example', port: null }],
  ['nginx with no settings', false, { httpVersion: '1.0' }],
])("whether %s is on the server's own machine: %s", (_who, isOwn, details) => {
  expect(isFromOwnMachine(request(details))).toBe(isOwn);
});
