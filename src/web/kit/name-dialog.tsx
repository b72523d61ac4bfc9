import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { name as nameShape, parseShape } from '../../core/shapes.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Opener, type OpenerProps } from './dialog-button.tsx';
import { TextField } from './fields.tsx';
import { Form, useSubmit } from './forms.tsx';
import { Notice } from './notices.tsx';

export interface NameDialogProps {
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
  const clash = props.clash?.(name);
  const { submit, sending, problem } = useSubmit(name, async () => {
    await props.onSave(parseShape(nameShape, name));
    props.onClose();
  });
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form class="stack" onSubmit={submit}>
        <TextField
          required
          autofocus
          label="Name"
          hint={clash ?? props.hint}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        {problem && <Notice tone="error">{problem}</Notice>}
        {props.children}
        <div class="dialog-actions">
          <Button kind={clash ? 'danger' : 'primary'} type="submit" disabled={sending}>
            {clash ? 'Replace it' : verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export const NameButton = (props: OpenerProps & Omit<NameDialogProps, 'onClose'>): JSX.Element => (
  <Opener label={props.label} icon={props.icon} kind={props.kind ?? 'plain'}>
    {(close) => <NameDialog {...props} onClose={close} />}
  </Opener>
);
