import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { freePort, startListening } from './programs.ts';

export const KEY = 'crossguard';

/** Keeps Caddy to loopback, and to a certificate that it signs itself and installs nowhere. */
const TO_ITSELF = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
}`;

/** Quillon behind the hosting guide's own Caddyfile, with only the two addresses changed. */
export async function serveBehindCaddy(folder) {
  const port = await freePort();
  const site = `127.0.0.1:${port}`;
  const url = `https://${site}/quillon`;
  const flags = ['--trust-proxy', '127.0.0.1', '--public-url', url, '--key', KEY];
  const server = await serve(join(folder, 'data'), 0, flags);
  const guide = readFileSync(join(root, 'docs/hosting.md'), 'utf8');
  const written = /```caddyfile\n([^`]+)```/.exec(guide)[1];
  const file = join(folder, 'Caddyfile');
  const moved = written.replace(':4747', `:${server.port}`).replace('games.example', site);
  writeFileSync(file, `${TO_ITSELF}\n${moved}`);
  const stopCaddy = await startListening(port, ['caddy', 'run', '--config', file], {
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  }).catch(async (error) => {
    await server.stop();
    throw error;
  });
  return { url, stop: () => Promise.all([stopCaddy(), server.stop()]) };
}
