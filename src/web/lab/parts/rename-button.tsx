import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';

/** A Rename button that asks for the new name, and goes on asking if `onRename` refuses it. */
export function RenameButton(props: {
  name: string;
  onRename: (name: string) => void;
}): JSX.Element {
  const [newName, setNewName] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => {
      props.onRename(newName ?? '');
      setNewName(null);
    });
  };
  return (
    <>
      <Button kind="quiet" icon={Pencil} onClick={() => setNewName(props.name)}>
        Rename
      </Button>
      {newName !== null && (
        <Dialog title={`Rename ${props.name}`} onClose={() => setNewName(null)}>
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
    </>
  );
}
