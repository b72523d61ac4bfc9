/** What a ruleset gives so that its tables can be read, and the parts that it builds that from. */
import { at } from '../../../core/lists.ts';
import type { RulesetId } from '../armory.ts';
import { isBlank, makeCell } from './cells.ts';
import type { Draft, Entry } from './drafts.ts';
import { isDetail } from './labels.ts';
import type { Range } from './notation.ts';
import { dateMessage, quote, refusal, UNWORKED, UNWORKED_ADVICE, type Warn } from './report.ts';

/** One value of a weapon, and the cell that gave it. */
export type Figure<Value = number> = { readonly value: Value; readonly place: string };

/** A weapon with the keys that a scenario gives it. */
export type Figures = Readonly<Record<string, Figure<unknown> | readonly Figure[] | undefined>>;

export type Named = Draft & { readonly name: string };

/** A `damaged` table is refused, not skipped. A `possible` one is tried only if there is no other. */
export type Claim = 'sure' | 'damaged' | 'possible' | false;

export interface TableReader<Weapon extends Figures = Figures> {
  readonly id: RulesetId;
  /** What its tables look like, for someone who gave none. */
  readonly advice: string;
  /** The keys by which its weapons are known in YAML or JSON that names no ruleset. */
  readonly keys: readonly string[];
  /** What a weapon is given, with a warning, for a key that it must have. */
  readonly standIns: Readonly<Record<string, number>>;
  claim(draft: Draft): Claim;
  read(draft: Named, warn: Warn): Weapon;
  /** The options that these weapons need. */
  options?(read: readonly (Named & { weapon: Weapon })[], warn: Warn): unknown;
}

/** The entries that depend on the dice, blank ones included. */
export const resultsOf = ({ entries }: Draft): Entry[] =>
  entries.filter(({ stats }) => !isDetail(stats[0]));

/** A fraction in a line of prose, or a monster's one Attack and Defense, makes no table. */
export const isTable = (results: readonly Entry[]): boolean =>
  results.filter(({ cell }) => !isBlank(cell)).length > 2 ||
  results.some(({ span, cell }) => cell.series ?? (span && !isBlank(cell) && !cell.result?.words));

/** Whether results are plain numbers, headed 1, 2, 3 and so on. */
export const areCounted = (results: readonly Entry[]): boolean =>
  results.every(
    ({ span, cell }, index) => span?.[0].low === index + 1 && cell.result && !cell.result.words,
  );

type Headings = { noun: string; ranges: readonly Range[]; text: string };

/** A result for each range of each cell. Where none is headed, they go under the `usual` in turn. */
export function headedResults(draft: Named, usual: Headings, warn: Warn): (Entry & Range)[] {
  const { name } = draft;
  const { noun, ranges, text } = usual;
  const results = resultsOf(draft).flatMap((entry) => {
    const series = entry.span ? undefined : entry.cell.series;
    return series?.map((item) => ({ ...entry, cell: makeCell({ text: item }) })) ?? entry;
  });
  const headed = results.flatMap((one) => one.span?.map((range) => ({ ...one, ...range })) ?? []);
  const loose = results.filter(({ span, cell }) => !span && !isBlank(cell));
  if (!loose[0]) return headed;
  const { place, cell } = loose[0];
  if (headed[0]) throw refusal(place, `${name}: the ${noun} for ${quote(cell.text)} is missing.`);
  warn(place, `${name} names no ${noun}s, so its results were ${text}.`);
  return [...new Set(loose.map(({ stats }) => stats.join()))].flatMap((stats) => {
    const row = loose.filter((entry) => entry.stats.join() === stats);
    const fault = `${name} has ${row.length} results. Give ${ranges.length}, or head each with its ${noun}.`;
    if (row.length % ranges.length !== 0) throw refusal(at(row, 0).place, fault);
    return row.map((entry, index) => ({ ...entry, ...at(ranges, index % ranges.length) }));
  });
}

/** The one or two whole numbers in an entry. `what` says which of the weapon's they are. */
export function figuresOf({ cell, place }: Entry, count: number, what: string): Figure[] {
  if (isBlank(cell)) throw refusal(place, `${what} is missing: the cell is empty.`);
  if (cell.text === UNWORKED) throw refusal(place, `${what} is missing. ${UNWORKED_ADVICE}`);
  if (cell.date) throw refusal(place, `${what}: ${dateMessage(cell.text, '2/1')}`);
  const figures = cell.result?.numbers.map((value) => ({ value, place })) ?? [];
  if (figures.length === count && figures.every(({ value }) => value % 1 === 0)) return figures;
  const like = count === 1 ? 'a whole number' : 'two whole numbers such as 2/1';
  throw refusal(place, `${what}: expected ${like}, not ${quote(cell.text)}.`);
}

/** The first figure given, which a later one may repeat but not differ from. */
export function agreed<T extends Figure>(
  old: T | undefined,
  now: T,
  name: string,
  what: string,
): T {
  if (!old || old.value === now.value) return old ?? now;
  const message = `Two different tables or rows share the name ${quote(name)}: ${what} is ${now.value} here, but ${old.value} at ${old.place}. Rename or remove one.`;
  throw refusal(now.place, message);
}
