/** A table's fights are exported as a zip of their records. */
import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { checkSize } from '../../content/text.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';

export interface ZippedFight {
  readonly name: string;
  /** Its size once it is unzipped. */
  readonly bytes: number;
  /** Throws an InputError. */
  read(): Uint8Array<ArrayBuffer>;
}

export const isZip = (bytes: Uint8Array): boolean =>
  strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04';

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** A Mac that zips a folder adds a hidden twin of each file. */
const isFight = ({ name }: UnzipFileInfo): boolean =>
  /^[^.].*\.(?:json|ya?ml)$/i.test(baseName(name));

/** In order, and at least one. `source` names the zip in errors. */
export function fightsInZip(zip: Uint8Array, source: string): ZippedFight[] {
  checkSize(source, zip.length, LIMITS.recordBytes);
  const refusal = (message: string): InputError => new InputError([{ place: source, message }]);
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Uint8Array<ArrayBuffer>[] => {
    try {
      return Object.values(unzipSync(zip, { filter }));
    } catch {
      throw refusal('This zip is damaged, or cut short. Export the table again.');
    }
  };
  const fights: UnzipFileInfo[] = [];
  unzip((entry) => {
    if (isFight(entry)) fights.push(entry);
    return false;
  });
  if (fights.length === 0) {
    throw refusal('This holds no record of a fight. A spreadsheet of weapons opens in the Lab.');
  }
  return fights
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
    .map(({ name, originalSize }) => ({
      name: baseName(name),
      bytes: originalSize,
      read() {
        checkSize(baseName(name), originalSize, LIMITS.recordBytes);
        const isWanted = (entry: UnzipFileInfo): boolean =>
          entry.name === name && entry.originalSize === originalSize;
        return at(unzip(isWanted), 0);
      },
    }));
}
