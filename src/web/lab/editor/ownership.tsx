import type { JSX } from 'preact';
import { deleteWeapon, renameWeapon, savedWeapon } from '../../armory/saved-weapons.ts';
import { navigate } from '../../shell/router.ts';
import { labAddress, weaponAddress } from '../addresses.ts';
import { type ArmoryEntry, checkNewName } from '../entries.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
import { RenameButton } from '../parts/rename-button.tsx';
import type { Workspace } from '../workspace.ts';
import { changeDraft, draftOf } from './drafts.ts';

/** Rename and Delete, for a weapon that the designer has saved. */
export function Ownership({
  workspace,
  weapon,
}: {
  workspace: Workspace;
  weapon: ArmoryEntry;
}): JSX.Element | null {
  const { ruleset, entries } = workspace;
  const saved = savedWeapon(ruleset, weapon.name);
  if (!saved) return null;
  const forgetDraft = (): void =>
    changeDraft(ruleset, weapon.name, { table: undefined, locks: [] });
  const rename = (given: string): void => {
    const name = checkNewName(
      entries.filter((other) => other !== weapon),
      given,
    );
    const draft = draftOf(ruleset, weapon.name);
    forgetDraft();
    changeDraft(ruleset, name, draft);
    renameWeapon(ruleset, saved, name);
    navigate(weaponAddress(ruleset, name), { replace: true });
  };
  const remove = (): void => {
    forgetDraft();
    deleteWeapon(ruleset, weapon.name);
    navigate(labAddress(ruleset, 'armory'), { replace: true });
  };
  const afterwards = weapon.origin === 'changed' ? ' The starter table comes back.' : '';
  return (
    <div class="row ownership">
      <RenameButton name={weapon.name} onRename={rename} />
      <DeleteButton
        what={`your ${weapon.name}`}
        loss={`Its earlier versions go with it. Saved fights and encounters keep their own copy.${afterwards}`}
        onDelete={remove}
      />
    </div>
  );
}
