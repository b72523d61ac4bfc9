import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { counted, listed } from '../../../core/wording.ts';
import { abilityCollections } from '../../armory/saved-abilities.ts';
import { encounterCollection } from '../../armory/saved-encounters.ts';
import { weaponCollections } from '../../armory/saved-weapons.ts';
import { download, fileStem } from '../../browser/files.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';

/** Says what the browser would not store, or holds in a form that cannot be read. */
export function StorageTrouble({ ruleset }: { ruleset: RulesetId }): JSX.Element {
  const collections = [
    ...Object.values(weaponCollections),
    ...Object.values(abilityCollections),
    encounterCollection,
  ];
  const unsaved = collections.flatMap<{ item: { name: string }; reason: string }>(
    (collection) => collection.unsaved,
  );
  const unreadable = [
    ...weaponCollections[ruleset].unreadable,
    ...abilityCollections[ruleset].unreadable,
    ...encounterCollection.unreadable,
  ];
  const retry = (): void => {
    for (const collection of collections) collection.retry();
  };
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
            <strong>Not stored: {listed(unsaved.map(({ item }) => item.name))}.</strong>{' '}
            {unsaved[0]?.reason} You can go on working until this page is closed, so export what you
            want to keep.
          </p>
          <Button onClick={retry}>Try again</Button>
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
