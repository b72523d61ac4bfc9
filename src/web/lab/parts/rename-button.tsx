import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { NameDialog } from '../../kit/name-dialog.tsx';

export function RenameButton(props: {
  name: string;
  onRename: (name: string) => void;
}): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Button kind="quiet" icon={Pencil} onClick={() => setNaming(true)}>
        Rename
      </Button>
      {naming && (
        <NameDialog
          title={`Rename ${props.name}`}
          name={props.name}
          verb="Rename"
          onSave={props.onRename}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
