import { expect, test } from 'vitest';
import { localUrl, reachableUrls } from './addresses.ts';

const on = (address) => ({ address, port: 4747, family: 'IPv4' });
const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const laptop = {
  lo: v4('127.0.0.1', true),
  docker0: v4('172.17.0.1'),
  vboxnet0: v4('192.168.56.1'),
  'vEthernet (WSL)': v4('172.20.0.1'),
  eth0: v4('169.254.3.4'),
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('10.0.0.7')],
};

test("a phone is sent to the home network's address before any virtual one", () => {
  expect(reachableUrls(on('0.0.0.0'), laptop)).toEqual([
    'http://10.0.0.7:4747',
    'http://192.168.56.1:4747',
    'http://172.17.0.1:4747',
    'http://172.20.0.1:4747',
  ]);
});

test('a server on one address is reached there, or not at all if that is loopback', () => {
  expect(reachableUrls(on('10.0.0.7'), laptop)).toEqual(['http://10.0.0.7:4747']);
  expect(reachableUrls(on('127.0.0.1'), laptop)).toEqual([]);
  expect(reachableUrls(on('::1'), laptop)).toEqual([]);
});

test('the URL for this machine says localhost wherever that reaches it', () => {
  const urls = ['0.0.0.0', '127.0.0.1', '::1', 'fd00::5'].map((address) => localUrl(on(address)));
  expect(urls).toEqual([...Array(3).fill('http://localhost:4747'), 'http://[fd00::5]:4747']);
});
