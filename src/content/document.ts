import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError, type Path, restating } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { checkSize } from './text.ts';

/**
 * Parses YAML or JSON and hands the data to `read`. A problem with the text, or one that `read`
 * finds in the data, is placed at its line and column in `source`.
 */
export function readDocument<T>(text: string, source: string, read: (data: unknown) => T): T {
  checkSize(source, text.length, LIMITS.fileBytes);
  const lineCounter = new LineCounter();
  const place = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${source}:${line}:${col}`;
  };
  const document = parseDocument(text.replace(/^\uFEFF/, ''), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const [error] = document.errors;
  if (error) throw new InputError([{ place: place(error.pos[0]), message: `${error.message}.` }]);
  return restating(
    (problem) => ({ ...problem, place: place(offsetOf(document, problem.path ?? [])) }),
    () => read(dataOf(document)),
  );
}

function dataOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    // An alias that is undefined, or that expands without bound.
    if (error instanceof ReferenceError) throw new InputError(`${error.message}.`);
    throw error;
  }
}

/** Where the last key or item of the path starts, or else the nearest one that the text has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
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
