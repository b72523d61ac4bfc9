import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ArmoryFile, bandsOf } from '../../../content/tables/armory.ts';
import { capitalized, counted } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { type Banded, banded, bandsIn } from '../../../lab/workbench/stamina/bands.ts';
import { sameWeapon } from '../../armory/saved-weapons.ts';
import { Button } from '../../kit/button.tsx';
import { Toggle } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import { navigate } from '../../shell/router.ts';
import { labAddress, weaponAddress } from '../addresses.ts';
import { saveOverDrafts } from '../editor/drafts.ts';
import { type ArmoryEntry, entriesOf, entryNamed, isOwn } from '../entries.ts';
import { workspaceOf } from '../workspace.ts';

function effectOf(weapon: Banded, old: ArmoryEntry | undefined): string | undefined {
  if (!old) return undefined;
  if (sameWeapon(weapon, old)) return 'The armory has this already.';
  return isOwn(old)
    ? `Replaces your ${old.name}, which is kept as an earlier version.`
    : `Stands in for the starter ${old.name}.`;
}

function outcomeOf(saved: number, known: number): string {
  if (saved === 0)
    return `Nothing to save: the armory has ${known === 1 ? 'it' : `all ${known}`} already.`;
  const rest = known === 0 ? '' : ` The armory had ${known} more already.`;
  return `Saved ${counted(saved, 'weapon')}.${rest}`;
}

/** Weapons from outside, as they would be saved. `note` goes with the versions that it makes. */
export function WeaponsPreview({
  armory,
  note,
}: {
  armory: ArmoryFile;
  note: string;
}): JSX.Element {
  const { ruleset } = armory;
  const { rules } = workspaceOf(ruleset);
  // The rebalanced weapons may be on show, but the armory does not have them until they are saved.
  const entries = entriesOf(ruleset, 'author', bandsIn(rules.options));
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const found = Object.entries<Weapon>(armory.weapons);
  const kept = found.filter(([name]) => !leftOut.includes(name));
  const ownBands = armory.ruleset === 'stamina' ? bandsOf(armory) : undefined;
  const save = (): void => {
    const fresh = kept.filter(([name, table]) => {
      const old = entryNamed(entries, name);
      return !old || !sameWeapon(banded(table, ownBands), old);
    });
    const stored = saveOverDrafts(
      ruleset,
      fresh.map(([name, table]) => ({ name, table })),
      note,
      ownBands,
    );
    if (stored) notify(outcomeOf(fresh.length, kept.length - fresh.length));
    const [only] = kept.length === 1 ? kept : [];
    navigate(only ? weaponAddress(ruleset, only[0]) : labAddress(ruleset, 'armory'));
  };
  return (
    <section class="stack" aria-label="Preview" data-ruleset={ruleset}>
      <div class="row apart">
        <h2>{counted(found.length, `${capitalized(ruleset)} weapon`)}</h2>
        <Button kind="primary" disabled={kept.length === 0} onClick={() => attempt(save)}>
          Save {kept.length === found.length ? '' : `${kept.length} `}to my armory
        </Button>
      </div>
      <div class="columns">
        {found.map(([name, table]) => (
          <WeaponCard key={name} name={name} weapon={table} bands={ownBands}>
            <Toggle
              label={`Keep ${name}`}
              hint={effectOf(banded(table, ownBands), entryNamed(entries, name))}
              value={!leftOut.includes(name)}
              onChange={(keep) =>
                setLeftOut(keep ? leftOut.filter((other) => other !== name) : [...leftOut, name])
              }
            />
          </WeaponCard>
        ))}
      </div>
    </section>
  );
}
