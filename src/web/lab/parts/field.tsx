import { ListChecks } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/wording.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { namesSetting } from '../address-settings.ts';
import { type ArmoryEntry, namesOf } from '../entries.ts';
import { MOST_IN_A_ROUND_ROBIN, type Workspace, weaponsNamed } from '../workspace.ts';
import { NamePicker } from './name-picker.tsx';

/** The weapons that are to meet each other, and a button to pick them. At first, all that is quick. */
export function useField(workspace: Workspace): {
  weapons: ArmoryEntry[];
  picker: JSX.Element;
} {
  const { ruleset, usable } = workspace;
  const [open, setOpen] = useState(false);
  const quick = namesOf(usable).slice(0, MOST_IN_A_ROUND_ROBIN[ruleset]);
  const [names, setPicked] = namesSetting('weapons', quick);
  const picked = weaponsNamed(workspace, names);
  const weapons = usable.filter((weapon) => picked.includes(weapon));
  const picker = (
    <>
      <Button icon={ListChecks} onClick={() => setOpen(true)}>
        {weapons.length < usable.length ? `${weapons.length} of` : 'All'}{' '}
        {counted(usable.length, 'weapon')}
      </Button>
      {open && (
        <Dialog title="Pick the weapons" onClose={() => setOpen(false)}>
          <NamePicker
            label="Weapons"
            names={namesOf(usable)}
            value={namesOf(weapons)}
            onChange={setPicked}
          />
          <div class="dialog-actions">
            <Button kind="primary" onClick={() => setOpen(false)}>
              Done
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
  return { weapons, picker };
}
