import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Confirmation } from '../../kit/confirmation.tsx';
import { Opener } from '../../kit/dialog-button.tsx';

/** A Delete button that first says what will be lost. */
export const DeleteButton = (props: {
  what: string;
  loss: string;
  onDelete: () => void;
}): JSX.Element => (
  <Opener kind="quiet" icon={Trash2} label="Delete">
    {(close) => (
      <Confirmation
        title={`Delete ${props.what}?`}
        verb="Delete for good"
        onConfirm={props.onDelete}
        onClose={close}
      >
        {props.loss}
      </Confirmation>
    )}
  </Opener>
);
