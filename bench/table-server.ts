// The server that tables.bench.ts loads, in a process of its own so that its memory is its own.
import { startServer } from '../src/server/server.ts';
import { openSqliteStore } from '../src/server/sqlite/store.ts';

export interface Usage {
  /** Processor time so far, all threads included. */
  readonly cpuMs: number;
  /** The most that the process has ever had resident, all threads included. */
  readonly peakMegabytes: number;
  /** What the main thread's heap holds, after a collection. */
  readonly heapMegabytes: number;
}

const [folder = '', idleMs] = process.argv.slice(2);
const store = await openSqliteStore(folder);
const { url } = await startServer({
  port: 0,
  host: '127.0.0.1',
  site: folder,
  store,
  idleMs: Number(idleMs),
  report: console.error,
});
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  gc?.();
  const usage: Usage = {
    cpuMs: (user + system) / 1000,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
    heapMegabytes: process.memoryUsage().heapUsed / 2 ** 20,
  };
  process.send?.(usage);
});
process.send?.(url);
