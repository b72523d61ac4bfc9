/** The fights that each rulebook's report has been handed. They last as long as this page. */
import { signal } from '@preact/signals';
import { same } from '../../../core/same.ts';
import type { Book } from '../../rulebook/books.ts';

export interface Batch {
  /** A file's name, a campaign's, or this browser. */
  readonly source: string;
  readonly records: readonly unknown[];
}

const batches = signal<ReadonlyMap<string, readonly Batch[]>>(new Map());

export const handedIn = ({ id }: Book): readonly Batch[] => batches.value.get(id) ?? [];

function keep({ id }: Book, kept: readonly Batch[]): void {
  batches.value = new Map([...batches.value, [id, kept]]);
}

export const takeBack = (book: Book, batch: Batch): void =>
  keep(
    book,
    handedIn(book).filter((other) => other !== batch),
  );

/** Every group's file has the same name, so a name replaces nothing. A repeated fight counts once. */
export function handIn(book: Book, batch: Batch): void {
  if (!handedIn(book).some((other) => same(other, batch))) keep(book, [...handedIn(book), batch]);
}
