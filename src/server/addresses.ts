import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback } from '../protocol/loopback.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** A browser keeps each name's data apart, so all of these are given the one name `localhost`. */
const AT_LOCALHOST = [...EVERY_ADDRESS, '127.0.0.1', '::1'];
/** Containers, virtual machines and tunnels, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt|tailscale|bridge|lx|cni)|virtual|vmware|wsl/i;
/** The ranges that routers hand out, the likeliest for a home first. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^/];

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

type Listening = AddressInfo | string | null;

/** Where a browser on this machine finds a server. */
export function localUrl(listening: Listening): string {
  if (listening === null || typeof listening === 'string')
    throw new TypeError('The server is not on a port.');
  const { address, port } = listening;
  return urlOf(AT_LOCALHOST.includes(address) ? 'localhost' : address, port);
}

/** Where other devices may find a server, the likeliest first. */
export function reachableUrls(
  listening: Listening,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (listening === null || typeof listening === 'string') return [];
  if (!EVERY_ADDRESS.includes(listening.address)) {
    return isLoopback(listening.address) ? [] : [localUrl(listening)];
  }
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({
          address,
          doubt:
            HOME_RANGES.findIndex((range) => range.test(address)) +
            (VIRTUAL.test(name) ? HOME_RANGES.length : 0),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, listening.port));
}
