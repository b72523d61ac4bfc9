import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bandingFor } from '../../content/bands.ts';
import { newerThan } from '../../content/newer-rules.ts';
import { tablesIn } from '../../core/described.ts';
import { listed } from '../../core/wording.ts';
import { builtIn } from '../../rulesets/index.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notices.tsx';
import { openBook } from '../rulebook/books.ts';
import { originalOf } from '../rulebook/contents.ts';
import { NewerNotice } from '../rulebook/newer-notice.tsx';
import { onItsBands, weaponShelf } from '../rulebook/shelves.ts';
import type { Draft } from './draft.ts';

/** The Lab's chance to win. Its code comes late, and the builder works without it. */
export function LateOutlook({ draft }: { draft: Draft }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Outlook: ComponentType<{ draft: Draft }> }>();
  useEffect(() => {
    import('../lab/builder-outlook.tsx').then(
      ({ BuilderOutlook }) => setLoaded({ Outlook: BuilderOutlook }),
      console.error,
    );
  }, []);
  return loaded ? <loaded.Outlook draft={draft} /> : null;
}

/** A draft keeps its own copy of what it names, so a later change in the Lab is offered, not imposed. */
export function RulebookUpdate(props: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element | null {
  const book = openBook(props.draft.ruleset);
  const { changes, copy } = newerThan(originalOf(book), props.draft);
  if (changes.length === 0) return <FinerBands {...props} />;
  return (
    <NewerNotice book={book} changes={changes}>
      <Button onClick={() => props.onChange(copy)}>Use the rulebook’s</Button>
    </NewerNotice>
  );
}

/** Offers the saved weapons that the draft's damage bands are too coarse for. */
function FinerBands(props: { draft: Draft; onChange: (draft: Draft) => void }): JSX.Element | null {
  const { draft, onChange } = props;
  const banding = bandingFor(draft.ruleset);
  const before = banding.inOptions(draft.options);
  if (!before) return null;
  const book = openBook(draft.ruleset);
  const saved = weaponShelf
    .own(book)
    .map(([name, weapon]) => ({ name, ...onItsBands(book, weapon) }));
  const bands = banding.splitFor(before, saved);
  const gained = saved.filter(
    (weapon) => !banding.onBands(weapon, before) && banding.onBands(weapon, bands),
  );
  if (gained.length === 0) return null;
  const split = (): void => {
    const { starterWeapons } = builtIn(draft.ruleset).schema;
    const tables = tablesIn({ ...starterWeapons, ...draft.weapons });
    const weapons = banding.armoryOnBands(tables, before, bands);
    onChange({ ...draft, options: { ...draft.options, bands }, weapons });
  };
  return (
    <Notice>
      <div class="row apart">
        <span>
          To offer {listed(gained.map(({ name }) => name))}, this fight needs finer damage bands. No
          weapon’s damage would change.
        </span>
        <Button onClick={split}>Split the bands</Button>
      </div>
    </Notice>
  );
}
