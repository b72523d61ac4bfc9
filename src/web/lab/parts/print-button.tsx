import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Numbers } from '../../../core/character.ts';
import { download, fileStem } from '../../browser/files.ts';
import { saveCharacterSheet } from '../../browser/paper.ts';
import { ClassPicker } from '../../builder/class-picker.tsx';
import { Button } from '../../kit/button.tsx';
import { DialogButton } from '../../kit/dialog-button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { armoryFrom, type Workspace } from '../workspace.ts';

/** Saves a whole rulebook's rules as a page to print, or a character sheet for its game. */
export function PrintButton({ workspace }: { workspace: Workspace }): JSX.Element {
  const { book, contents, entries } = workspace;
  const [career, setCareer] = useState<Numbers>();
  const saveRules = async (): Promise<void> => {
    const { exportArmory } = await import('../../../content/tables/export.ts');
    const game = armoryFrom(workspace, entries, Object.keys(contents.abilities));
    const { content, extension, mediaType } = await exportArmory(game, 'rules');
    download(`${fileStem(`${book.name} rules`)}.${extension}`, content, mediaType);
  };
  const saveSheet = (): Promise<void> => saveCharacterSheet(contents, career && { class: career });
  return (
    <DialogButton icon={Printer} label="Print" title={`Print ${book.name}`}>
      <p class="hint">Open the page that is saved, and print it.</p>
      <div class="row">
        <Button onClick={() => attempt(saveRules)}>Rules sheet</Button>
      </div>
      {contents.classes && (
        <ClassPicker classes={contents.classes} chosen={career} onChange={setCareer} />
      )}
      <div class="row">
        <Button onClick={() => attempt(saveSheet)}>
          {career ? 'Character sheet, filled in' : 'Blank character sheet'}
        </Button>
      </div>
    </DialogButton>
  );
}
