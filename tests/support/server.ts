import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const binary = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Served {
  /** With no slash at its end. */
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  /** All that it has printed so far. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs the built `quillon serve` on loopback, with its tables in the folder `data`. */
export function serve(data: string, port = 0, flags: readonly string[] = []): Promise<Served> {
  const args = ['serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', data, ...flags];
  return watchServer(spawn(process.execPath, [binary, ...args]));
}

/** Waits until a server that is starting prints its URL. */
export function watchServer(child: ReturnType<typeof spawn>): Promise<Served> {
  const closed = once(child, 'close');
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk;
      const [, url, port] = /(http:\/\/\S+:(\d+))\s/.exec(output) ?? [];
      if (url === undefined || child.pid === undefined) return;
      const stop = async (signal: NodeJS.Signals = 'SIGTERM'): Promise<void> => {
        child.kill(signal);
        await closed;
      };
      resolve({ url, port: Number(port), pid: child.pid, output: () => output, stop });
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    closed.then(([status]) => reject(new Error(`serve exited with ${status}: ${output}`)), reject);
  });
}
