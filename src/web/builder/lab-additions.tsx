import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { rulesetNamed } from '../../core/ruleset.ts';
import type { Armory } from '../../core/scenario.ts';
import { listed } from '../../core/wording.ts';
import { rulesets } from '../../rulesets/index.ts';
import { sameTable, savedWeapon } from '../armory/saved-weapons.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notices.tsx';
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

/** A draft keeps its own copy of each table, so a later change in the Lab is offered, not imposed. */
export function ArmoryUpdate(props: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element | null {
  const { draft, onChange } = props;
  const newer = newerInArmory(draft);
  const names = Object.keys(newer);
  if (names.length === 0) return null;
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

/** The saved tables that differ from those which the draft's fighters carry. */
function newerInArmory({ ruleset, weapons, fighters }: Draft): Armory {
  const known = new Map(
    Object.entries({ ...rulesetNamed(ruleset, rulesets).schema.starterWeapons, ...weapons }),
  );
  const carried = [...new Set(fighters.flatMap((fighter) => fighter.weapons))];
  return Object.fromEntries(
    carried.flatMap((name) => {
      const table = savedWeapon(parseRulesetId(ruleset), name)?.versions[0]?.table;
      return table && !sameTable(table, known.get(name)) ? [[name, table]] : [];
    }),
  );
}
