import { BookmarkPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { foldName } from '../../../core/names.ts';
import { Opener } from '../../kit/dialog-button.tsx';
import { NameDialog } from '../../kit/name-dialog.tsx';
import { notify } from '../../kit/notices.tsx';
import { openBook } from '../../rulebook/books.ts';
import {
  type Encounter,
  parseEncounter,
  savedEncounters,
  saveEncounter,
} from '../../rulebook/encounters.ts';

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
  const book = openBook(encounter.ruleset);
  const clash = (name: string): string | undefined =>
    savedEncounters(book).some((other) => foldName(other.name) === foldName(name))
      ? 'An encounter has this name already.'
      : undefined;
  const save = async (name: string): Promise<void> => {
    const named = parseEncounter({ ...encounter, name });
    if (await saveEncounter(book, named))
      notify(`Saved ${named.name}, under Encounters in the Lab.`);
    else
      notify(
        `This browser would not store ${named.name}. It lasts until the page is closed.`,
        'error',
      );
    onSaved?.(named);
  };
  return (
    <NameDialog
      title="Save as an encounter"
      name={encounter.name}
      hint="The Lab can simulate it, and measure weapons by it."
      clash={clash}
      onSave={save}
      onClose={onClose}
    />
  );
}

export const SaveEncounterButton = (props: Omit<SaveEncounterProps, 'onClose'>): JSX.Element => (
  <Opener icon={BookmarkPlus} label="Save as an encounter">
    {(close) => <SaveEncounterDialog {...props} onClose={close} />}
  </Opener>
);
