import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/wording.ts';
import { writeGroupFile } from '../../lab/playtest/group-file.ts';
import { download, fileStem } from '../browser/files.ts';
import { notify } from '../kit/notices.tsx';
import { rulebookIn } from './join.ts';
import type { Joined } from './joined.ts';
import { fightsUnder } from './own-fights.ts';

/** Saves every fight of a playtest as the one file that goes back to its designer. */
export async function saveFights({ name, links, since }: Joined): Promise<void> {
  const { records, missed } = await fightsUnder(links.map(rulebookIn), since);
  for (const sentence of missed) notify(sentence, 'warning');
  if (records.length === 0) {
    throw new InputError(
      `This browser has no fight of ${name} yet. A shared table’s fights are saved by its game master.`,
    );
  }
  const file = `${fileStem(name)}.playtest.json`;
  download(file, writeGroupFile(records), 'application/json');
  notify(`Saved ${counted(records.length, 'fight')} as ${file}. Send it to the game’s designer.`);
}
