import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';

/** A Delete button that first says what will be lost. */
export function DeleteButton(props: {
  what: string;
  loss: string;
  onDelete: () => void;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    props.onDelete();
  };
  return (
    <>
      <Button kind="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        Delete
      </Button>
      {asking && (
        <Dialog title={`Delete ${props.what}?`} onClose={close}>
          <p>{props.loss}</p>
          <div class="dialog-actions">
            <Button onClick={close}>Keep</Button>
            <Button kind="danger" onClick={confirm}>
              Delete for good
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
