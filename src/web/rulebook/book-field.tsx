import type { JSX } from 'preact';
import { SelectField } from '../kit/fields.tsx';
import { type Book, booksOf, openBook } from './books.ts';

/** Nothing for someone who has only one rulebook. */
export function BookField(props: {
  book: Book;
  onChange: (book: Book) => void;
}): JSX.Element | null {
  const { id, ruleset } = props.book;
  const books = booksOf(ruleset);
  if (books.length < 2) return null;
  return (
    <SelectField
      label="Rulebook"
      value={id}
      choices={books.map((book) => ({ value: book.id, label: book.name }))}
      onChange={(other) => props.onChange(openBook(ruleset, other))}
    />
  );
}
