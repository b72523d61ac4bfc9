import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

const SUFFIX = '.bench.js';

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
  const { status } = spawnSync(process.execPath, ['--expose-gc', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
