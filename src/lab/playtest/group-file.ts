/** The one file in which a playtest group sends its fights back. */
import * as z from 'zod';
import { InputError } from '../../core/errors.ts';
import { parseShape } from '../../core/shapes.ts';
import type { FightRecord } from '../../match/record.ts';

const FORMAT = 'quillon-playtest';
const VERSION = 1;

const heading = z.object({ version: z.int().min(1) });
const contents = z.object({ records: z.array(z.unknown()) });

/** Told by its key and not by parsing it, so that one cut short is still named as what it is. */
export const isGroupFile = (text: string): boolean =>
  /"format"\s*:\s*"quillon-playtest"/.test(text);

/** The records must have lost their names already. */
export const writeGroupFile = (records: readonly FightRecord[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, records });

/** Its records, which are yet to be checked. */
export function parseGroupFile(data: unknown): unknown[] {
  if (parseShape(heading, data).version > VERSION) {
    throw new InputError('This was saved by a newer Quillon. Update Quillon to read it.');
  }
  return parseShape(contents, data).records;
}
