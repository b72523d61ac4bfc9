import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bandingFor } from '../../content/bands.ts';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { foldName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import { builtIn } from '../../rulesets/index.ts';
import { newestVersions, sameTable, savedWeapons } from '../armory/saved-weapons.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notices.tsx';
import { type Draft, weaponsOf } from './draft.ts';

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

/** A draft keeps its own copy of each table, so a later change in the Lab is offered, not imposed. */
export function ArmoryUpdate(props: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element | null {
  const { draft, onChange } = props;
  const newer = newerInArmory(draft);
  const names = Object.keys(newer);
  if (names.length === 0) return <FinerBands {...props} />;
  return (
    <Notice>
      <div class="row apart">
        <span>Your armory has another version of {listed(names)}.</span>
        <Button onClick={() => onChange({ ...draft, weapons: { ...draft.weapons, ...newer } })}>
          Use the armory’s
        </Button>
      </div>
    </Notice>
  );
}

/** Offers the saved weapons that the draft's damage bands are too coarse for. */
function FinerBands(props: { draft: Draft; onChange: (draft: Draft) => void }): JSX.Element | null {
  const { draft, onChange } = props;
  const banding = bandingFor(draft.ruleset);
  const before = banding.inOptions(draft.options);
  if (!before) return null;
  const saved = newestVersions(parseRulesetId(draft.ruleset));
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

/** The saved tables that differ from those which the draft's fighters carry. */
function newerInArmory({ ruleset, options, weapons, fighters }: Draft): Armory {
  const known = new Map(Object.entries({ ...builtIn(ruleset).schema.starterWeapons, ...weapons }));
  const saved = Object.entries(savedWeapons(parseRulesetId(ruleset), options));
  const carried = [...new Set(fighters.flatMap((fighter) => weaponsOf(builtIn(ruleset), fighter)))];
  return Object.fromEntries(
    carried.flatMap((name) => {
      const table = saved.find(([other]) => foldName(other) === foldName(name))?.[1];
      return table && !sameTable(table, known.get(name)) ? [[name, table]] : [];
    }),
  );
}
