import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { vi } from 'vitest';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs a program until it listens on a port of loopback, and gives the way to stop it. */
export async function startListening(port, [program, ...args], env = {}) {
  // In a group of its own, so that whatever it starts is stopped with it.
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} is not on your PATH. CONTRIBUTING.md says what to install.`);
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  };
  const knock = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  };
  await vi.waitFor(knock, { timeout: 60_000, interval: 200 }).catch(async () => {
    await stop();
    throw new Error(`${program} did not start:\n${output}`);
  });
  return stop;
}
