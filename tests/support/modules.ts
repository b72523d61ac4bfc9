import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './cli.ts';

/** The example of a third ruleset, compiled for `--module`. */
export const d20Module = () =>
  ts.transpile(readFileSync(join(root, 'examples/d20.ts'), 'utf8'), {
    module: 'esnext',
    target: 'es2023',
  });
