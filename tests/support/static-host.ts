import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from './cli.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a folder of the project for the rest of the test, and gives its address. */
export async function hostFolder(folder) {
  const host = createServer(async ({ url }, response) => {
    const file = await readFile(join(root, folder, url)).catch(() => null);
    response
      .writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(url)] ?? 'text/plain' })
      .end(file);
  });
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void host.close());
  return `http://127.0.0.1:${host.address().port}`;
}
