/** Reads Foundry VTT RollTables: a table is a weapon, and each result one face or band. */
import * as z from 'zod';
import { line, parseShape } from '../../../core/shapes.ts';
import { BLANK, type Cell, isPair, isValue, LONGEST_CELL, makeCell } from './cells.ts';
import { type Draft, detailsOf, type Entry } from './drafts.ts';
import { parseHtml } from './html.ts';
import { parseLabel } from './labels.ts';
import { USUAL_DIE } from './notation.ts';
import { readRangeLine } from './range-labels.ts';

const NOTATION = /\b(?:attack|defen[sc]e) ?\/ ?(?:attack|defen[sc]e|aim(?:ing)?)\b/;

const optionalText = z
  .union([z.string(), z.number()], 'Expected text.')
  .nullish()
  .transform((text) => String(text ?? ''));

const roll = z.preprocess((input) => (typeof input === 'string' ? Number(input) : input), z.int());

const rollTable = z.looseObject({
  name: z.preprocess(
    (input) => (input === '' || input === null ? undefined : input),
    line(LONGEST_CELL).optional(),
  ),
  description: optionalText,
  formula: optionalText,
  results: z.array(
    z.looseObject({
      range: z.tuple([roll, roll], 'Expected the lowest and the highest roll, such as [1, 3].'),
      /** Up to version 12. */
      text: optionalText,
      /** From version 13. */
      name: optionalText,
      description: optionalText,
    }),
  ),
});

export const isRollTable = (data: unknown): boolean =>
  z.object({ results: z.array(z.unknown()) }).safeParse([data].flat()[0]).success;

export function readRollTables(data: unknown, source: string): Draft[] {
  if (!Array.isArray(data)) return [draftOf(parseShape(rollTable, data), source)];
  return parseShape(z.array(rollTable), data).map((table, index) =>
    draftOf(table, `${source}, table ${index + 1}`),
  );
}

const linesOf = (html: string): string[] =>
  parseHtml(html.replace(/\s+/g, ' '), 'A description')
    .flatMap(({ text }) => text.split('\n'))
    .map((part) => part.trim().slice(0, LONGEST_CELL))
    .filter((part) => part !== '');

function draftOf(table: z.output<typeof rollTable>, place: string): Draft {
  const { name, description, formula, results } = table;
  const lines = linesOf(description);
  const details = lines.flatMap((part) => detailsIn(part, `${place}, description`));
  const stats = parseLabel(NOTATION.exec(lines.join('\n').toLowerCase())?.[0] ?? '')?.stats ?? [];
  const reach = lines.map((part) => parseLabel(part.toLowerCase())?.reach).find(Boolean);
  const readings = results.map((result) => cellsOf([result.text, result.name, result.description]));
  // Foundry has no open range, so a last band is written with some large end.
  const top = results.reduce((most, { range }) => Math.max(most, range[1]), 0);
  const isBanded =
    top > USUAL_DIE && readings.flat().every((cell) => !isPair(cell) && isValue(cell));
  const entries = results.flatMap(({ range: [low, high] }, index) =>
    (readings[index] ?? []).map(
      (cell): Entry => ({
        stats,
        reach,
        span: [{ low, high: isBanded && high === top ? Infinity : high }],
        cell,
        place: `${place}, result ${index + 1}`,
      }),
    ),
  );
  return { name, place, formula, entries: [...details, ...entries] };
}

/** Whichever of a result's texts give numbers; the others are flavour. */
function cellsOf(texts: readonly string[]): Cell[] {
  const cells = texts.flatMap((html) => {
    const lines = linesOf(html);
    const whole = makeCell({ text: lines.join(' ') });
    return isValue(whole) ? [whole] : lines.map((part) => makeCell({ text: part }));
  });
  const pairs = cells.filter(isPair);
  const values = pairs.length > 0 ? pairs : cells.filter(isValue);
  return values.length > 0 ? values : [cells[0] ?? BLANK];
}

function detailsIn(part: string, place: string): Entry[] {
  const [, type] = /^Type: (.+)$/.exec(part) ?? [];
  if (type !== undefined) return [{ stats: ['type'], cell: { text: type, literal: true }, place }];
  const range = readRangeLine(part);
  return range ? [{ ...range.label, cell: range.answer, place }] : detailsOf(part, place);
}
