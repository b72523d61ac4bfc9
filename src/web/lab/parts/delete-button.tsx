import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../kit/button.tsx';
import { DialogButton } from '../../kit/dialog-button.tsx';

/** A Delete button that first says what will be lost. */
export function DeleteButton(props: {
  what: string;
  loss: string;
  onDelete: () => void;
}): JSX.Element {
  const actions = (close: () => void): JSX.Element => {
    const confirm = (): void => {
      close();
      props.onDelete();
    };
    return (
      <>
        <Button onClick={close}>Keep</Button>
        <Button kind="danger" onClick={confirm}>
          Delete for good
        </Button>
      </>
    );
  };
  return (
    <DialogButton
      kind="quiet"
      icon={Trash2}
      label="Delete"
      title={`Delete ${props.what}?`}
      actions={actions}
    >
      <p>{props.loss}</p>
    </DialogButton>
  );
}
