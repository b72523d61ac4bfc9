import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { Dialog } from './dialog.tsx';

export interface OpenerProps extends Pick<ButtonProps, 'kind' | 'icon' | 'disabled'> {
  readonly label: string;
}

type Closable = (close: () => void) => ComponentChildren;

/** A button, and the dialog that it opens. */
export function Opener({
  label,
  children,
  ...button
}: OpenerProps & { children: Closable }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

interface DialogButtonProps extends OpenerProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** The buttons that end the dialog. */
  readonly actions?: Closable;
}

export const DialogButton = ({
  title,
  children,
  actions,
  ...opener
}: DialogButtonProps): JSX.Element => (
  <Opener {...opener}>
    {(close) => (
      <Dialog title={title} onClose={close}>
        {children}
        {actions && <div class="dialog-actions">{actions(close)}</div>}
      </Dialog>
    )}
  </Opener>
);

/** The action of a dialog whose changes hold as they are made. */
export const done: Closable = (close) => (
  <Button kind="primary" onClick={close}>
    Done
  </Button>
);
