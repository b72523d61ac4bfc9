import { BookmarkPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { foldName } from '../../../core/names.ts';
import {
  type Encounter,
  parseEncounter,
  savedEncounters,
  saveEncounter,
} from '../../armory/saved-encounters.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';

interface SaveEncounterProps {
  /** With the name to suggest. */
  readonly encounter: Encounter;
  readonly onSaved?: (encounter: Encounter) => void;
  readonly onClose: () => void;
}

/** Asks for a name, and says first if that would replace another encounter. */
export function SaveEncounterDialog({
  encounter,
  onSaved,
  onClose,
}: SaveEncounterProps): JSX.Element {
  const [name, setName] = useState(encounter.name);
  const replaces = savedEncounters(encounter.ruleset).some(
    (other) => foldName(other.name) === foldName(name),
  );
  const save = (): void => {
    const named = parseEncounter({ ...encounter, name });
    const stored = saveEncounter(named);
    onClose();
    if (stored) notify(`Saved ${named.name}, under Encounters in the Lab.`);
    else
      notify(
        `This browser would not store ${named.name}. It lasts until the page is closed.`,
        'error',
      );
    onSaved?.(named);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(save);
  };
  return (
    <Dialog title="Save as an encounter" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label="Name"
          hint={
            replaces
              ? 'An encounter has this name already.'
              : 'The Lab can simulate it, and measure weapons by it.'
          }
          required
          autofocus
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        <div class="dialog-actions">
          <Button kind={replaces ? 'danger' : 'primary'} type="submit">
            {replaces ? 'Replace it' : 'Save'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function SaveEncounterButton(props: Omit<SaveEncounterProps, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={BookmarkPlus} onClick={() => setOpen(true)}>
        Save as an encounter
      </Button>
      {open && <SaveEncounterDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
