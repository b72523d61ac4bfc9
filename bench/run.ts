import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

const SUFFIX = '.bench.js';

/**
 * Real phones do not all stop at once to collect their garbage, so the process that plays 2,000 of
 * them should not. With a young heap this large, a push is gone before it can reach the old one.
 */
const FLAGS: Readonly<Record<string, string[]>> = {
  tables: ['--min-semi-space-size=64', '--max-semi-space-size=64', '--heap-growing-percent=1000'],
};

const filters = process.argv.slice(2);
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = known.filter(
  (name) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);

if (chosen.length === 0) {
  console.error(`No benchmark matches "${filters.join(' ')}". Use one of: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  // A process each, so that none inherits another's heap or compiled code.
  const file = join(import.meta.dirname, name + SUFFIX);
  const args = ['--expose-gc', ...(FLAGS[name] ?? []), file];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
