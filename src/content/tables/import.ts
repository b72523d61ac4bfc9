import * as z from 'zod';
import { parseShape } from '../../core/shapes.ts';
import { readDocument } from '../document.ts';
import { decodeText } from '../text.ts';
import { type ArmoryFile, parseArmory } from './armory.ts';

export interface ImportSettings {
  /** Reads only this ruleset's weapons. Without it, the tables say which ruleset they are for. */
  readonly ruleset?: string | undefined;
}

/** Each warning is a sentence that begins with its place. */
export type Imported = ArmoryFile & { readonly warnings: readonly string[] };

const armory = z.looseObject({ ruleset: z.string(), weapons: z.unknown() });

/** Reads weapon tables from text. `source` names it in errors and warnings. */
export function importText(text: string, source = 'text', settings: ImportSettings = {}): Imported {
  return readDocument(text, source, (data) => {
    const file = parseShape(armory, data);
    return { ...parseArmory({ ...file, ruleset: settings.ruleset ?? file.ruleset }), warnings: [] };
  });
}

/** Reads weapon tables from a file's bytes. */
export async function importFile(
  bytes: Uint8Array,
  fileName: string,
  settings: ImportSettings = {},
): Promise<Imported> {
  return importText(decodeText(bytes), fileName, settings);
}
