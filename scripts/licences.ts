/**
 * The web build and the command hold other people's code and fonts, so each carries their licences.
 * Vite's own `build.license` leaves out the fonts, and whatever only a worker uses.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /node_modules\/(?:@[^/]+\/)?[^/]+(?:\/node_modules\/(?:@[^/]+\/)?[^/]+)*/;

const folders = new Set<string>();

/** For a main build and for each worker's. */
export const notePackages = (): Plugin => ({
  name: 'note-packages',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
        const folder = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/'))?.[0];
        if (folder) folders.add(folder);
      }
    }
  },
});

/** For a main build, after `notePackages`. `others` are the folders of packages built apart. */
export const writeLicences = (...others: string[]): Plugin => ({
  name: 'write-licences',
  generateBundle() {
    const source = [...new Set([...folders, ...others])].sort().map(noticeOf).join('\n\n\n');
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`=== ${name} ${version} (${license}) ===`, ...texts.map(read)].join('\n\n');
}
