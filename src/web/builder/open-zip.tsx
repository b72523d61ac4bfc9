/** A table's fights are exported as a zip of their records. */
import { type UnzipFileInfo, unzipSync } from 'fflate';
import type { JSX } from 'preact';
import { checkSize } from '../../content/text.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { interruption } from '../shell/interruption.ts';

export const isZip = async (file: File): Promise<boolean> =>
  (await file.slice(0, 4).text()) === 'PK\x03\x04';

const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** A Mac that zips a folder adds a hidden twin of each file. */
const isFight = ({ name }: UnzipFileInfo): boolean =>
  /^[^.].*\.(?:json|ya?ml)$/i.test(baseName(name));

/** Hands one file of a zip to `open`, after asking which if it has several. Throws an InputError. */
export async function openZip(zip: File, open: (file: File) => Promise<void>): Promise<void> {
  checkSize(zip.name, zip.size, LIMITS.recordBytes);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const refusal = (message: string): InputError => new InputError([{ place: zip.name, message }]);
  const unzip = (filter: (entry: UnzipFileInfo) => boolean): Uint8Array<ArrayBuffer>[] => {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch {
      throw refusal('This zip is damaged, or cut short. Export the table again.');
    }
  };
  const fights: UnzipFileInfo[] = [];
  unzip((entry) => {
    if (isFight(entry)) fights.push(entry);
    return false;
  });
  const openFight = async ({ name, originalSize }: UnzipFileInfo): Promise<void> => {
    checkSize(baseName(name), originalSize, LIMITS.recordBytes);
    const content = unzip((entry) => entry.name === name && entry.originalSize === originalSize);
    await open(new File(content, baseName(name)));
  };
  const [first, second] = fights.sort((one, other) =>
    one.name.localeCompare(other.name, 'en', { numeric: true }),
  );
  if (first === undefined) {
    throw refusal('This holds no record of a fight. A spreadsheet of weapons opens in the Lab.');
  }
  if (second === undefined) return openFight(first);
  addEventListener('hashchange', close, { once: true });
  interruption.value = <WhichFight fights={fights} onPick={openFight} />;
}

function close(): void {
  removeEventListener('hashchange', close);
  interruption.value = null;
}

function WhichFight(props: {
  fights: readonly UnzipFileInfo[];
  onPick: (fight: UnzipFileInfo) => Promise<void>;
}): JSX.Element {
  const pick = async (fight: UnzipFileInfo): Promise<void> => {
    if (await attempt(() => props.onPick(fight))) close();
  };
  return (
    <Dialog title="Which fight?" onClose={close}>
      {props.fights.map((fight) => (
        <Button key={fight.name} onClick={() => pick(fight)}>
          {baseName(fight.name)}
        </Button>
      ))}
    </Dialog>
  );
}
