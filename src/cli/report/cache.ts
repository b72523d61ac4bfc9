/** Keeps the outcomes of bouts from one run to the next, so that after an edit few are played again. */
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';
import type { Outcome } from '../../lab/report/bout.ts';
import { saveFiles } from '../save.ts';

/** Enough for several large games, in 30 MB or less. */
const MOST_KEPT = 3_000;

const FOLDER = envPaths('quillon', { suffix: '' }).cache;
const FILE = join(FOLDER, 'bouts');

interface Kept {
  /** The worker's file. It imports the rules by a hash of their code, so it tells one build from another. */
  readonly build: string;
  /** The latest last. */
  readonly outcomes: readonly (readonly [string, Outcome])[];
}

/** Runs work with the outcomes that are known. A cache that cannot be read or written costs only time. */
export async function withCache<Result>(
  worker: URL,
  work: (known: Map<string, Outcome>) => Promise<Result>,
): Promise<Result> {
  const build = await readFile(worker, 'utf8');
  const kept: Kept | undefined = await readFile(FILE)
    .then(deserialize)
    .catch(() => undefined);
  const known = new Map(kept?.build === build ? kept.outcomes : []);
  const result = await work(known);
  const content = serialize({ build, outcomes: [...known].slice(-MOST_KEPT) } satisfies Kept);
  await mkdir(FOLDER, { recursive: true })
    .then(() => saveFiles([{ path: FILE, content }], { inputs: [] }))
    .catch(() => undefined);
  return result;
}
