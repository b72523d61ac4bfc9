import { ListChecks } from 'lucide-preact';
import type { JSX } from 'preact';
import { counted } from '../../../core/wording.ts';
import { DialogButton, done } from '../../kit/dialog-button.tsx';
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

  const quick = namesOf(usable).slice(0, MOST_IN_A_ROUND_ROBIN[ruleset]);
  const [names, setPicked] = namesSetting('weapons', quick);
  const picked = weaponsNamed(workspace, names);
  const weapons = usable.filter((weapon) => picked.includes(weapon));
  const share = weapons.length < usable.length ? `${weapons.length} of` : 'All';
  const picker = (
    <DialogButton
      icon={ListChecks}
      label={`${share} ${counted(usable.length, 'weapon')}`}
      title="Pick the weapons"
      actions={done}
    >
      <NamePicker
        label="Weapons"
        names={namesOf(usable)}
        value={namesOf(weapons)}
        onChange={setPicked}
      />
    </DialogButton>
  );
  return { weapons, picker };
}
