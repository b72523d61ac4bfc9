import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that a release stored, or that holds what it then showed. */
export const storedPath = (name, release = '0.1.0') =>
  fileURLToPath(new URL(`../fixtures/stored/${release}/${name}`, import.meta.url));

export const stored = (name, release) =>
  JSON.parse(readFileSync(storedPath(name, release), 'utf8'));
