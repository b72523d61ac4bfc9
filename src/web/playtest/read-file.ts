/** Every kind of file that holds fights. It needs no browser, so the command line reads by it too. */
import type { Campaign } from '../../campaign/campaign.ts';
import { CampaignLog } from '../../campaign/log.ts';
import { decodeText } from '../../content/decode.ts';
import { checkSize } from '../../content/text.ts';
import { valueIn } from '../../core/described.ts';
import { InputError, makePath, refuse, restating, within } from '../../core/errors.ts';
import { sum } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { isGroupFile, parseGroupFile } from '../../lab/playtest/group-file.ts';
import { type FightRecord, makeRecord, parseRecord } from '../../match/record.ts';
import { type BackupItem, isBackup, MOST_BACKUP_BYTES, readBackup } from '../backup/backup-file.ts';
import { decode } from '../browser/storage.ts';
import { fightsInZip, isZip } from '../builder/zip.ts';
import { campaignFormat } from '../campaign/campaign-format.ts';

export const MOST_FILE_BYTES = MOST_BACKUP_BYTES;

const WANTED =
  'Give a fight’s record, a playtest group’s file, a table’s export, or a browser’s backup, which holds its campaigns.';

/** Something in a file that should be a record, and where it is. */
interface Found {
  readonly path: readonly (string | number)[];
  readonly record: unknown;
}

function parseJson(text: string): unknown {
  if (!/^\s*\{/.test(text))
    throw new InputError(
      `This does not begin as a file of played fights does, with “{”. ${WANTED}`,
    );
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`This is damaged or cut short: ${error.message.replace(/\s+/g, ' ')}.`);
  }
}

const foundInHistory = ({ history }: Campaign, home: Found['path']): Found[] =>
  history.flatMap(({ record }, place) => {
    const path = [...home, 'history', place];
    return record === undefined ? [] : { path, record: within(path, () => parseJson(record)) };
  });

function foundInBackup({ kind, id, version, data }: BackupItem, place: number): Found[] {
  const path = ['items', place];
  if (kind === 'fight') return [{ path, record: valueIn(data, 'record') }];
  if (kind !== 'campaign') return [];
  const reading = decode(JSON.stringify({ version, data }), campaignFormat, id);
  if ('reason' in reading) refuse(path, reading.reason);
  return foundInHistory(reading.value.log.campaign, path);
}

function foundIn(text: string, source: string): Found[] {
  if (isBackup(text)) return readBackup(text, source).items.flatMap(foundInBackup);
  const data = parseJson(text);
  const has = (key: string): boolean => valueIn(data, key) !== undefined;
  if (isGroupFile(text)) {
    return parseGroupFile(data).map((record, place) => ({ path: ['records', place], record }));
  }
  if (has('start')) return foundInHistory(CampaignLog.parse(data).campaign, []);
  return has('steps') || has('format') ? [{ path: [], record: data }] : [];
}

/** The records in a file, each checked by a replay. An InputError names the `source`. */
export function recordsInFile(
  bytes: Uint8Array,
  source: string,
  rulesets: readonly Ruleset[],
): FightRecord[] {
  const recordsIn = (text: string, name: string): FightRecord[] =>
    restating(
      (problem) => ({ place: `${name} ${makePath(problem.path ?? [])}`.trim(), ...problem }),
      () => {
        const found = foundIn(text, name);
        if (found.length === 0) refuse([], `This holds no fight that was played. ${WANTED}`);
        return found.map(({ path, record }) =>
          within(path, () => makeRecord(parseRecord(record, rulesets, seededRandom(0)))),
        );
      },
    );
  if (!isZip(bytes)) return recordsIn(decodeText(bytes), source);
  const fights = fightsInZip(bytes, source);
  checkSize(source, sum(fights.map((fight) => fight.bytes)), MOST_FILE_BYTES);
  return fights.flatMap(({ name, read }) => recordsIn(decodeText(read()), `${source} ${name}`));
}
