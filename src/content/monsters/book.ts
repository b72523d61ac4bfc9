import type { ImportedMonsters } from './import.ts';

/**
 * Reads a book's monsters from text, or from a file's bytes. Rejects with an InputError if there
 * are none. The reader is large, so it is loaded on the first call.
 */
export async function readMonsters(
  book: string | Uint8Array,
  fileName = 'text',
): Promise<ImportedMonsters> {
  const { openFile } = await import('../tables/import.ts');
  const { importMonsters } = await import('./import.ts');
  return importMonsters(typeof book === 'string' ? book : await openFile(book, fileName), fileName);
}
