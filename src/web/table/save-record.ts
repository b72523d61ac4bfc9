import type { FightRecord } from '../../match/record.ts';
import { download, fileStem } from '../browser/files.ts';
import { attempt } from '../kit/notices.tsx';
import { titleOf } from './captions.ts';
import type { TableSession } from './session.ts';

export const recordFileName = ({ scenario }: FightRecord): string =>
  `${fileStem(titleOf(scenario.fighters))}.record.json`;

export const saveRecord = (session: Pick<TableSession, 'record'>): Promise<boolean> =>
  attempt(async () => {
    const record = await session.record();
    download(recordFileName(record), JSON.stringify(record), 'application/json');
  });
