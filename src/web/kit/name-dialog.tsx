import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { TextField } from './fields.tsx';
import { attempt, Notice } from './notices.tsx';

interface NameDialogProps {
  readonly title: string;
  readonly name?: string;
  readonly hint?: string;
  /** What the button says. */
  readonly verb?: string;
  /** A warning, if saving under this name would replace something. */
  readonly clash?: (name: string) => string | undefined;
  readonly children?: ComponentChildren;
  readonly onSave: (name: string) => unknown;
  readonly onClose: () => void;
}

/** Asks for a name, and goes on asking if `onSave` refuses it. */
export function NameDialog({ verb = 'Save', ...props }: NameDialogProps): JSX.Element {
  const [name, setName] = useState(props.name ?? '');
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const clash = props.clash?.(name);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    if (await attempt(() => props.onSave(parseShape(nameShape, name)), setRefusal)) props.onClose();
    else setSaving(false);
  };
  const type = (typed: string): void => {
    setName(typed);
    setRefusal(null);
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={save}>
        <TextField
          required
          autofocus
          label="Name"
          hint={clash ?? props.hint}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={type}
        />
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {props.children}
        <div class="dialog-actions">
          <Button kind={clash ? 'danger' : 'primary'} type="submit" disabled={saving}>
            {clash ? 'Replace it' : verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
