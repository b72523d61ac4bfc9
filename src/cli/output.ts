import { fstatSync, writeFileSync } from 'node:fs';
import { explained } from './file-errors.ts';

/** Keeps a command going when its output is lost, so that it still saves its files. */
export function watchOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that stops early, such as `head`, is no failure.
    if (error.code === 'EPIPE' || process.exitCode === 1) return;
    console.error(explained('Standard output', error).message);
    process.exitCode = 1;
  });
}

export function write(text: string): void {
  const { stdout } = process;
  try {
    // Where the output is a file, the stream says nothing if the disk takes only a part.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    stdout.emit('error', error);
  }
}

export const print = (text: string): void => write(`${text}\n`);

export const printJson = (value: unknown): void => print(JSON.stringify(value));

/** Lines up rows of text in columns. */
export function columns(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, String(cell).length);
    });
  }
  const pad = (cell: string | number, column: number): string =>
    String(cell).padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
