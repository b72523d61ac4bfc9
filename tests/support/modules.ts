import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './cli.ts';

const compiled = (file) =>
  ts.transpile(readFileSync(join(root, file), 'utf8'), { module: 'esnext', target: 'es2023' });

/** The example of a third game, declared on the kernel, and compiled for `--module`. */
export const d20Module = () => compiled('examples/d20.ts');

/** The same game as a `Ruleset` written by hand, under an id that lets both be loaded at once. */
export const byHandModule = (id = 'by-hand') =>
  compiled('tests/support/by-hand.ts').replaceAll("'d20'", `'${id}'`);
