import type { ComponentChildren, JSX } from 'preact';
import { Notice } from '../kit/notices.tsx';
import type { Book } from './books.ts';

/** Says what a rulebook would change, with the buttons that answer it. Nothing if there is no change. */
export function NewerNotice(props: {
  book: Book;
  changes: readonly string[];
  children: ComponentChildren;
}): JSX.Element | null {
  if (props.changes.length === 0) return null;
  return (
    <Notice>
      <div class="stack">
        <strong>Your rulebook, {props.book.name}, now says otherwise:</strong>
        <ul>
          {props.changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        <div class="row">{props.children}</div>
      </div>
    </Notice>
  );
}
