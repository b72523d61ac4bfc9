import { refusesRuleset } from '../../content/scenario.ts';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { secureRandom } from '../../core/random.ts';
import { isGroupFile } from '../../lab/playtest/group-file.ts';
import { readRecord } from '../../match/record.ts';
import { rulesets } from '../../rulesets/index.ts';
import { isBackup } from '../backup/backup-file.ts';
import { openBackup } from '../backup/opened.ts';
import { readText } from '../browser/files.ts';
import { hasServer } from '../share/api.ts';
import { createTable } from '../share/new-table.ts';
import { navigate } from '../shell/router.ts';
import { keep } from '../table/local/start.ts';
import { openBuilder } from './open.ts';
import { isZipFile, openZip } from './open-zip.tsx';

/** Told by its keys and not by parsing it, so that a record cut short is still named as one. */
const isRecord = (text: string): boolean => /^\s*\{[\s\S]*"(?:steps|format)"\s*:/.test(text);

const NOT_TEXT =
  'This is not a text file. Open a scenario, a record, a backup or a zip of a table’s fights.';

const FOR_THE_LAB =
  'These are a playtest group’s fights. Add the file in the Lab, under Playtests at the foot of the report.';

const SERVER_NEEDED =
  'A ruleset of your own needs a server, and none answers here. Run "quillon serve --module FILE", and open this file at the address that it prints.';

/** A file for a ruleset that this browser lacks opens as a shared table, if the server has it. */
export async function openFile(file: File): Promise<void> {
  if (await isZipFile(file)) return openZip(file, openFile);
  const text = await readText(file, LIMITS.recordBytes);
  if (isBackup(text)) return openBackup(text, file.name);
  if (isGroupFile(text)) throw new InputError([{ place: file.name, message: FOR_THE_LAB }]);
  if (text.includes('\0')) throw new InputError([{ place: file.name, message: NOT_TEXT }]);
  try {
    await openHere(text, file.name);
  } catch (error) {
    if (!refusesRuleset(error)) throw error;
    if (!(await hasServer())) throw new InputError([...error.problems, { message: SERVER_NEEDED }]);
    const body = isRecord(text)
      ? { record: JSON.parse(text) }
      : { scenario: text, fileName: file.name };
    navigate((await createTable(body, file.name)).invitation);
  }
}

/** A scenario opens in the builder, and a record as the fight that it left off. */
async function openHere(text: string, name: string): Promise<void> {
  if (isRecord(text)) {
    const match = readRecord(text, rulesets, secureRandom(crypto), name);
    navigate(`#/fight/${keep(match)}/paused`);
  } else {
    const { readScenario } = await import('../../content/scenario-file.ts');
    openBuilder(readScenario(text, rulesets, name).scenario);
  }
}
