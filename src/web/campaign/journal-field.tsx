import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { without } from '../../campaign/party.ts';
import { LIMITS } from '../../core/limits.ts';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import type { PackProps } from './pack-props.ts';

/** Unsaved notes and those that they began from, by id. They outlast a fight that cuts them short. */
const drafts = signal<Readonly<Record<string, { text: string; was: string }>>>({});

export function JournalField(props: Pick<PackProps, 'character' | 'grant'>): JSX.Element {
  const { id, name, journal: saved = '' } = props.character;
  const { text, was } = drafts.value[id] ?? { text: saved, was: saved };
  const discard = (): void => {
    drafts.value = without(drafts.value, [id]);
  };
  const type = (typed: string): void => {
    if (typed === saved) discard();
    else drafts.value = { ...drafts.value, [id]: { text: typed, was } };
  };
  const save = async (): Promise<void> => {
    await props.grant({ kind: 'journal', text, was: saved });
    // More may have been typed while that was on its way.
    const typed = drafts.value[id]?.text ?? text;
    if (typed === text) discard();
    else drafts.value = { ...drafts.value, [id]: { text: typed, was: text } };
  };
  return (
    <>
      <TextField
        label={`${name}’s notes`}
        hint="Only this character’s player and the game master can read them."
        rows={3}
        maxLength={LIMITS.notesLength}
        value={text}
        onChange={type}
      />
      {text !== saved && was !== saved && (
        <Notice tone="warning">
          While you wrote, the notes were changed elsewhere. Saving replaces these:{' '}
          {saved || 'none'}
        </Notice>
      )}
      {text !== saved && (
        <div class="row">
          <Button kind="primary" onClick={() => attempt(save)}>
            Save the notes
          </Button>
          <Button kind="quiet" onClick={discard}>
            Discard
          </Button>
        </div>
      )}
    </>
  );
}
