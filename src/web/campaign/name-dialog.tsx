import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { attempt } from '../kit/notices.tsx';

interface NameDialogProps {
  readonly title: string;
  readonly name?: string;
  readonly children?: ComponentChildren;
  readonly onSave: (name: string) => Promise<unknown>;
  readonly onClose: () => void;
}

export function NameDialog(props: NameDialogProps): JSX.Element {
  const [name, setName] = useState(props.name ?? '');
  const [saving, setSaving] = useState(false);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    if (await attempt(() => props.onSave(parseShape(nameShape, name)))) props.onClose();
    else setSaving(false);
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={save}>
        <TextField
          required
          autofocus
          label="Name"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        {props.children}
        <div class="dialog-actions">
          <Button kind="primary" type="submit" disabled={saving}>
            Save
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
