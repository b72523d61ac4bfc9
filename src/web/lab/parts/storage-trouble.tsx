import type { JSX } from 'preact';
import type { RulesetId } from '../../../content/tables/armory.ts';
import { abilityCollections } from '../../armory/saved-abilities.ts';
import { encounterCollection } from '../../armory/saved-encounters.ts';
import { weaponCollections } from '../../armory/saved-weapons.ts';
import { StorageNotices } from '../../kit/storage-notices.tsx';

/** The trouble, if any, with what the Lab keeps. */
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
  return (
    <StorageNotices
      unsaved={unsaved.map(({ item, reason }) => ({ name: item.name, reason }))}
      unreadable={unreadable}
      onRetry={retry}
    />
  );
}
