/**
 * The web build and the command hold other people's code and fonts, so each carries their licences.
 * Vite's own `build.license` leaves out the fonts, and whatever only a worker uses.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const PACKAGE_FOLDER = /node_modules\/(?:@[^/]+\/)?[^/]+(?:\/node_modules\/(?:@[^/]+\/)?[^/]+)*/;

/** The licences of one build. Builds that run side by side each need their own. */
export class Licences {
  readonly #folders: Set<string>;

  /** `others` are the folders of packages that are built apart. */
  constructor(...others: string[]) {
    this.#folders = new Set(others);
  }

  /** For a worker's build, which ends before the main one. */
  note(): Plugin {
    return { name: 'note-packages', generateBundle: (_options, bundle) => this.#note(bundle) };
  }

  /** For the main build. */
  write(): Plugin {
    const noticesFor = (bundle: Rolldown.OutputBundle): string => {
      this.#note(bundle);
      return [...this.#folders].sort().map(noticeOf).join('\n\n\n');
    };
    return {
      name: 'write-licences',
      generateBundle(_options, bundle) {
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source: noticesFor(bundle) });
      },
    };
  }

  #note(bundle: Rolldown.OutputBundle): void {
    for (const file of Object.values(bundle)) {
      for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
        const folder = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/'))?.[0];
        if (folder) this.#folders.add(folder);
      }
    }
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`=== ${name} ${version} (${license}) ===`, ...texts.map(read)].join('\n\n');
}
