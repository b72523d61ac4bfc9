import type { ComponentChildren, JSX } from 'preact';
import { Button, type ButtonProps } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { attempt } from './notices.tsx';

interface ConfirmationProps extends Pick<ButtonProps, 'kind'> {
  readonly title: string;
  /** What the button that agrees says. */
  readonly verb: string;
  /** What will follow. */
  readonly children: ComponentChildren;
  /** Whatever it throws is shown, and the question stays open. */
  readonly onConfirm: () => unknown;
  readonly onClose: () => void;
}

export function Confirmation({ kind = 'danger', ...props }: ConfirmationProps): JSX.Element {
  const confirm = async (): Promise<void> => {
    if (await attempt(props.onConfirm)) props.onClose();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.children}</p>
      <div class="dialog-actions">
        <Button onClick={props.onClose}>Cancel</Button>
        <Button kind={kind} onClick={confirm}>
          {props.verb}
        </Button>
      </div>
    </Dialog>
  );
}
