import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted, listed } from '../../core/wording.ts';
import { download, fileStem } from '../browser/files.ts';
import type { Unreadable } from '../browser/storage.ts';
import { Button } from './button.tsx';
import { Notice } from './notices.tsx';

const MOST_NAMED = 5;

interface StorageNoticesProps {
  readonly unsaved: readonly { readonly name: string; readonly reason: string }[];
  readonly unreadable: readonly Unreadable[];
  readonly onRetry: () => unknown;
}

/** Says what the browser would not store, or holds in a form that cannot be read. */
export function StorageNotices({ unsaved, unreadable, onRetry }: StorageNoticesProps): JSX.Element {
  const more = unsaved.length > MOST_NAMED ? [`${unsaved.length - MOST_NAMED} more`] : [];
  const names = listed([...unsaved.slice(0, MOST_NAMED).map(({ name }) => name), ...more]);
  useEffect(() => {
    if (unsaved.length === 0) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved.length]);
  return (
    <>
      {unsaved.length > 0 && (
        <Notice tone="error">
          <p>
            <strong>Not stored: {names}.</strong> {unsaved[0]?.reason} You can go on working until
            this page is closed, so <a href="#/backup">back up everything</a> first.
          </p>
          <Button onClick={onRetry}>Try again</Button>
        </Notice>
      )}
      {unreadable.length > 0 && (
        <Notice tone="warning">
          <details>
            <summary>{counted(unreadable.length, 'saved item')} could not be read</summary>
            {unreadable.map(({ key, reason, raw }) => (
              <div key={key} class="row apart">
                <span>
                  <strong>{key}</strong>: {reason} It has been left as it is.
                </span>
                <Button onClick={() => download(`${fileStem(key)}.txt`, raw)}>
                  Save as a file
                </Button>
              </div>
            ))}
          </details>
        </Notice>
      )}
    </>
  );
}
