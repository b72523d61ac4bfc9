import { fromBase64 } from '@exodus/bytes/base64.js';
import { type Contents, openFile } from '../../content/tables/import.ts';
import type { Source } from '../kit/paste-box.tsx';

/** What was pasted or opened, and what to call it in an error. */
export const openSource = async (source: Source): Promise<[contents: Contents, name: string]> =>
  typeof source === 'string'
    ? [source, 'pasted']
    : [await openFile(fromBase64(source.base64), source.name), source.name];
