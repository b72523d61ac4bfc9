import { range } from '../../core/lists.ts';
import type { FightRecord } from '../../match/record.ts';
import type { TableView } from '../../protocol/table-view.ts';
import { download, fileStem } from '../browser/files.ts';
import { attempt } from '../kit/notices.tsx';
import { recordFileName, saveRecord } from '../table/save-record.ts';
import { call, tablePath } from './api.ts';
import type { Pass } from './passes.ts';

/** Saves every fight of a table: the record of its only one, or else a zip of them in order. */
export const exportTable = (id: string, { token, title }: Pass): Promise<boolean> =>
  attempt(async () => {
    const recordOf = (fight: number): Promise<FightRecord> =>
      call(`${tablePath(id)}/record?fight=${fight}`, { token });
    const { fightNumber } = await call<TableView>(tablePath(id), { token });
    if (fightNumber === 1) return saveRecord({ record: () => recordOf(1) });
    const { strToU8, zipSync } = await import('fflate');
    const files: Record<string, Uint8Array> = {};
    for (const fight of range(1, fightNumber)) {
      const record = await recordOf(fight);
      const number = String(fight).padStart(String(fightNumber).length, '0');
      files[`${number}-${recordFileName(record)}`] = strToU8(JSON.stringify(record));
    }
    return download(`${fileStem(title)}.records.zip`, zipSync(files).slice(), 'application/zip');
  });
