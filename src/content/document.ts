import { type Document, isMap, isNode, isScalar, isSeq } from 'yaml';
import { InputError, makePath, type Path, restating } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { checkSize } from './text.ts';
import { parseYaml } from './yaml.ts';

export type Keyed = Readonly<Record<string, unknown>>;

/**
 * Parses YAML or JSON and hands the data to `read`. A problem with the text, or one that `read`
 * finds in the data, is placed at its line and column in `source`, and ends with its key.
 */
export function readDocument<T>(text: string, source: string, read: (data: unknown) => T): T {
  checkSize(source, text.length, LIMITS.fileBytes);
  const plain = tidy(text);
  const place = (offset: number): string => {
    const lines = plain.slice(0, offset).split('\n');
    return `${source}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  const document = parseYaml(plain, (offset, message) => {
    throw new InputError([{ place: place(offset), message }]);
  });
  return restating(
    ({ message, path = [] }) => ({
      path,
      place: place(offsetOf(document, path)),
      message: path.length === 0 ? message : `${message} (${makePath(path)})`,
    }),
    () => read(dataOf(document)),
  );
}

/** Undoes what editors, chat and web pages add to pasted text, keeping every line in its place. */
const tidy = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w* *$/gm, '')
    .replace(/^(?:[ \t]*\/\/.*\n)+(?=\s*[{[])/, (comments) => comments.replaceAll('//', '##'))
    .replace(/(?<=^|[:,[{ -])\u00A0+/gm, (spaces) => ' '.repeat(spaces.length));

function dataOf(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: LIMITS.aliases });
  } catch (error) {
    // The text is at fault: an alias or a merge is undefined, or expands without bound.
    const cause = error instanceof Error ? error.message : '';
    throw new InputError(
      cause.startsWith('Excessive alias count')
        ? `The aliases here expand past the limit of ${LIMITS.aliases} copies.`
        : `${cause}.`,
    );
  }
}

/** Where the last key or item of the path starts, or else the nearest one that the text has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    // A list of one may be written without its brackets.
    if (step === 0 && isMap(node)) continue;
    let marker: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
      marker = pair?.key;
      node = pair?.value;
    } else if (isSeq(node) && typeof step === 'number') {
      node = node.items[step];
      marker = node;
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
