import type { JSX } from 'preact';
import { counted, listed } from '../../core/wording.ts';
import { failure, storeChanges } from '../browser/database.ts';
import { download, fileStem } from '../browser/files.ts';
import type { Store } from '../browser/store.ts';
import { Button } from './button.tsx';
import { Notice } from './notices.tsx';

const MOST_NAMED = 5;

/** Says what of some stores the browser would not keep, or holds in a form that cannot be read. */
export function StorageNotices(props: {
  of: readonly Pick<Store<unknown>, 'unsaved' | 'unreadable'>[];
}): JSX.Element {
  const unsaved = props.of.flatMap((store) => store.unsaved);
  const unreadable = props.of.flatMap((store) => store.unreadable);
  const more = unsaved.length > MOST_NAMED ? [`${unsaved.length - MOST_NAMED} more`] : [];
  const names = listed([...unsaved.slice(0, MOST_NAMED).map(({ title }) => title), ...more]);
  return (
    <>
      {failure.value && (
        <Notice tone="error">{failure.value} Whatever you saved here cannot be shown.</Notice>
      )}
      {unsaved.length > 0 && (
        <Notice tone="error">
          <p>
            <strong>Not stored: {names}.</strong> {unsaved[0]?.reason} You can go on working until
            this page is closed, so <a href="#/backup">back up everything</a> first.
          </p>
          <Button onClick={storeChanges}>Try again</Button>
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
                {raw && (
                  <Button onClick={() => download(`${fileStem(key)}.txt`, raw)}>
                    Save as a file
                  </Button>
                )}
              </div>
            ))}
          </details>
        </Notice>
      )}
    </>
  );
}
