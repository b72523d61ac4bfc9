import { download, fileStem } from '../browser/files.ts';
import { attempt } from '../kit/notices.tsx';
import { titleOf } from './captions.ts';
import type { TableSession } from './session.ts';

export const saveRecord = (session: Pick<TableSession, 'record'>): Promise<boolean> =>
  attempt(async () => {
    const record = await session.record();
    const name = `${fileStem(titleOf(record.scenario.fighters))}.record.json`;
    download(name, JSON.stringify(record), 'application/json');
  });
