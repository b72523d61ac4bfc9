import { checkSize } from '../../content/text.ts';
import { LIMITS } from '../../core/limits.ts';

const DOWNLOAD_GRACE_MS = 60_000;

/** A file's text, in whatever encoding it was saved. One over `limit` bytes is refused unread. */
export async function readText(file: File, limit: number = LIMITS.fileBytes): Promise<string> {
  checkSize(file.name, file.size, limit);
  const { decodeText } = await import('../../content/decode.ts');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Hands a file to the browser to save. */
export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** A title as the start of a file's name: `Maren against Osk` gives `maren-against-osk`. */
export const fileStem = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'quillon';
