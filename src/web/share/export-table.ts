import { at, range } from '../../core/lists.ts';
import type { FightRecord } from '../../match/record.ts';
import type { TableView } from '../../protocol/table-view.ts';
import { download, fileStem } from '../browser/files.ts';
import { attempt } from '../kit/notices.tsx';
import { recordFileName, saveRecord } from '../table/save-record.ts';
import { call, tablePath } from './api.ts';
import type { Pass } from './passes.ts';

/** Every fight of a table, in order. It takes a game master's pass. */
export async function recordsAtTable(id: string, { token }: Pass): Promise<FightRecord[]> {
  const { fightNumber } = await call<TableView>(tablePath(id), { token });
  const records: FightRecord[] = [];
  for (const fight of range(1, fightNumber)) {
    records.push(await call(`${tablePath(id)}/record?fight=${fight}`, { token }));
  }
  return records;
}

/** Saves every fight of a table: the record of its only one, or else a zip of them in order. */
export const exportTable = (id: string, pass: Pass): Promise<boolean> =>
  attempt(async () => {
    const records = await recordsAtTable(id, pass);
    if (records.length === 1) return saveRecord({ record: async () => at(records, 0) });
    const { strToU8, zipSync } = await import('fflate');
    const files: Record<string, Uint8Array> = {};
    for (const [place, record] of records.entries()) {
      const number = String(place + 1).padStart(String(records.length).length, '0');
      files[`${number}-${recordFileName(record)}`] = strToU8(JSON.stringify(record));
    }
    return download(
      `${fileStem(pass.title)}.records.zip`,
      zipSync(files).slice(),
      'application/zip',
    );
  });
