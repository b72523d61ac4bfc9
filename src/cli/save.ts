import type { BigIntStats } from 'node:fs';
import {
  access,
  chmod,
  constants,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { failedAt } from './file-errors.ts';

/** On every command, these flags name files to write, and those files to read. */
const OUTPUT_FLAGS = ['out', 'svg', 'csv', 'html'];
const INPUT_FLAGS = ['weapons', 'toWeapons', 'encounter', 'rulebook', 'module', 'records'];

const PERMISSION_BITS = 0o777;

/** What `checkFileFlags` adds to a command's flags. */
export interface SaveFlags {
  readonly inputs: readonly string[];
}

export interface OutputFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Where a path leads. */
interface Target {
  /** With links followed, so that saving keeps them. */
  readonly real: string;
  /** What is there already. */
  readonly old: BigIntStats | undefined;
  /** Where the new file is written before it takes its place. A device or a pipe has none. */
  readonly draft: string | undefined;
}

/** Tries each output of a command before its work begins, so that no work ends in a refusal. */
export async function checkFileFlags(command: Command): Promise<void> {
  const pathsIn = (flags: readonly string[]): string[] =>
    flags.flatMap((flag) => command.getOptionValue(flag) ?? []);
  const inputs = [...command.args, ...pathsIn(INPUT_FLAGS)];
  command.setOptionValue('inputs', inputs);
  const outputs = pathsIn(OUTPUT_FLAGS).map((path) => ({ path }));
  for (const { path, draft } of await locateAll(outputs, inputs)) {
    if (draft === undefined) continue;
    await writeFile(draft, '', { flag: 'wx' }).catch(failedAt(path));
    await rm(draft);
  }
}

/** Saves every file whole. If one cannot be written, all stay as they were. */
export async function saveFiles(
  files: readonly OutputFile[],
  { inputs }: SaveFlags,
): Promise<void> {
  const targets = await locateAll(files, inputs);
  try {
    for (const target of targets) await write(target).catch(failedAt(target.path));
    for (const { path, draft, real } of targets) {
      if (draft !== undefined) await rename(draft, real).catch(failedAt(path));
    }
  } finally {
    for (const { draft } of targets) if (draft !== undefined) await rm(draft, { force: true });
  }
}

/** For a file that something else writes: where its path leads, if it may be replaced. */
export async function plainFileAt(path: string, inputs: readonly string[]): Promise<string> {
  const [target] = await locateAll([{ path }], inputs);
  return target?.draft === undefined ? refuse(path, 'This is not a plain file.') : target.real;
}

async function write({ path, content, draft, old }: OutputFile & Target): Promise<void> {
  if (draft === undefined) return writeFile(path, content);
  await writeFile(draft, content, { flag: 'wx', flush: true });
  if (old) await chmod(draft, Number(old.mode) & PERMISSION_BITS);
}

/** Refuses an output that is also an input, under any name, or that is named twice. */
async function locateAll<Output extends { readonly path: string }>(
  outputs: readonly Output[],
  inputs: readonly string[],
): Promise<(Output & Target)[]> {
  const located: (Output & Target)[] = [];
  for (const output of outputs) {
    const { path } = output;
    const target = await locate(path).catch(failedAt(path));
    if (target.draft !== undefined) {
      const read = await Promise.all(inputs.map((input) => statOf(input).catch(() => undefined)));
      if (
        read.some((file) => file && file.ino === target.old?.ino && file.dev === target.old.dev)
      ) {
        refuse(path, 'This is a file being read. Save to a new one, so that nothing is lost.');
      }
      if (located.some(({ real }) => real === target.real)) {
        refuse(path, 'Two things would be saved to this file. Give each its own.');
      }
    }
    located.push({ ...output, ...target });
  }
  return located;
}

async function locate(path: string): Promise<Target> {
  if (path === '') throw new InputError('The name of the file to save is empty.');
  const old = await statOf(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
  if (old?.isDirectory() || path.endsWith('/')) refuse(path, 'This is a folder, not a file.');
  if (old) await access(path, constants.W_OK);
  if (old && !old.isFile()) return { real: path, old, draft: undefined };
  const real = await followLinks(path);
  return { real, old, draft: join(dirname(real), `.quillon-${crypto.randomUUID()}`) };
}

/** Unlike `realpath`, it also takes a file, or a link to one, that is not there yet. */
async function followLinks(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link));
}

const statOf = (path: string): Promise<BigIntStats> => stat(path, { bigint: true });

function refuse(place: string, message: string): never {
  throw new InputError([{ place, message }]);
}
