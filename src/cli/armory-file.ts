import { type Imported, type ImportSettings, importFile } from '../content/tables/import.ts';
import { loadBytes } from './files.ts';

/** Reads weapons from any file that `import` takes. Its warnings go to stderr. */
export async function loadArmory(path: string, settings?: ImportSettings): Promise<Imported> {
  const imported = await importFile(await loadBytes(path), path, settings);
  for (const warning of imported.warnings) console.error(`Warning: ${warning}`);
  return imported;
}
