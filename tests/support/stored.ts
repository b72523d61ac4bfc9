import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that release 0.1.0 stored, or that holds what it then showed. */
export const storedPath = (name) =>
  fileURLToPath(new URL(`../fixtures/stored/0.1.0/${name}`, import.meta.url));

export const stored = (name) => JSON.parse(readFileSync(storedPath(name), 'utf8'));
