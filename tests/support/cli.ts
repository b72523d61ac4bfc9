import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const binary = join(root, 'dist/cli/main.js');

/** Runs Node to its end, from the project's folder unless `cwd` says otherwise. */
export function node(args, { input = '', ...options } = {}) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const settings = { cwd: root, maxBuffer: 2 ** 28, ...options };
    const child = execFile(process.execPath, args, settings, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Runs the built command. */
export const quillon = (...args) => node([binary, ...args]);

/** Runs the built command with `--json`, and fails unless it succeeds. */
export async function quillonJson(...args) {
  const { status, stdout, stderr } = await quillon(...args, '--json');
  if (status !== 0) throw new Error(`quillon ${args.join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quillon-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A file that is removed when the test ends. An object is written as JSON. */
export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  const raw = typeof content === 'string' || content instanceof Uint8Array;
  writeFileSync(path, raw ? content : JSON.stringify(content));
  return path;
}
