/** A workbook's merged cells, which the library that reads its values says nothing of. */
import { addressOf, parseAddress } from './cells.ts';

/** For each cell of a merged range, by its address, the range's first cell, which has its value. */
export type Merges = ReadonlyMap<string, { readonly column: number; readonly row: number }>;

/** A merged number stands for a few faces or bands. Anything larger is a title or a note. */
const LARGEST_MERGE = 12;
/** This bounds memory. Cells merged past it stay empty, and a table that needs them is refused. */
const MOST_MERGES = 20_000;

const tagsOf = (xml: string, name: string): string[] =>
  xml.match(new RegExp(String.raw`<(?:\w{1,20}:)?${name}\s[^<>]*>`, 'g')) ?? [];

const attributeOf = (tag: string, name: string): string =>
  new RegExp(String.raw`[\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

/** The merges of each sheet, in the workbook's order. `parts` is its XML, by path. */
export function mergesOf(parts: ReadonlyMap<string, string>): Merges[] {
  const paths = new Map(
    tagsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship').map((tag) => [
      attributeOf(tag, 'Id'),
      `xl/${attributeOf(tag, 'Target').replace(/^\/xl\//, '')}`,
    ]),
  );
  const byPath = new Map<string, Merges>();
  let left = MOST_MERGES;
  for (const [path, xml] of parts) {
    const tags = tagsOf(xml, 'mergeCell').slice(0, left);
    left -= tags.length;
    byPath.set(path, mergesIn(tags));
  }
  return tagsOf(parts.get('xl/workbook.xml') ?? '', 'sheet').map(
    (tag) => byPath.get(paths.get(attributeOf(tag, 'id')) ?? '') ?? new Map(),
  );
}

function mergesIn(tags: readonly string[]): Merges {
  const merges = new Map<string, { column: number; row: number }>();
  for (const tag of tags) {
    const [first, last] = attributeOf(tag, 'ref').split(':').map(parseAddress);
    if (!first || !last) continue;
    const [width, height] = [last.column - first.column + 1, last.row - first.row + 1];
    if (width < 1 || width * height > LARGEST_MERGE) continue;
    for (let cell = 0; cell < width * height; cell++) {
      const row = first.row + Math.floor(cell / width);
      merges.set(addressOf(first.column + (cell % width), row), first);
    }
  }
  return merges;
}
