import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { deleteWeapon, renameWeapon, savedWeapon } from '../../armory/saved-weapons.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';
import { navigate } from '../../shell/router.ts';
import { labAddress, weaponAddress } from '../addresses.ts';
import { type ArmoryEntry, checkNewName } from '../entries.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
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
  const [newName, setNewName] = useState<string | null>(null);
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
    setNewName(null);
    navigate(weaponAddress(ruleset, name), { replace: true });
  };
  const remove = (): void => {
    forgetDraft();
    deleteWeapon(ruleset, weapon.name);
    navigate(labAddress(ruleset, 'armory'), { replace: true });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => rename(newName ?? ''));
  };
  const afterwards = weapon.origin === 'changed' ? ' The starter table comes back.' : '';
  return (
    <div class="row ownership">
      <Button kind="quiet" icon={Pencil} onClick={() => setNewName(weapon.name)}>
        Rename
      </Button>
      <DeleteButton
        what={`your ${weapon.name}`}
        loss={`Its earlier versions go with it. Saved fights and encounters keep their own copy.${afterwards}`}
        onDelete={remove}
      />
      {newName !== null && (
        <Dialog title={`Rename ${weapon.name}`} onClose={() => setNewName(null)}>
          <form class="stack" onSubmit={submit}>
            <TextField
              label="Name"
              required
              autofocus
              maxLength={LIMITS.nameLength}
              value={newName}
              onChange={setNewName}
            />
            <div class="dialog-actions">
              <Button kind="primary" type="submit">
                Rename
              </Button>
            </div>
          </form>
        </Dialog>
      )}
    </div>
  );
}
