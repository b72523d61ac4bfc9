import { ClipboardPaste, Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CONVERSIONS } from '../../content/monsters/conversions.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { capitalized, counted } from '../../core/wording.ts';
import { rulesets } from '../../rulesets/index.ts';
import { Keeping } from '../backup/keeping.tsx';
import { BackupReminder } from '../backup/reminder.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { pasteStore } from '../kit/paste-box.tsx';
import { StorageNotices } from '../kit/storage-notices.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { DeleteButton } from '../lab/parts/delete-button.tsx';
import { BookField } from '../rulebook/book-field.tsx';
import { chooseBook, openBook } from '../rulebook/books.ts';
import { idOf, monsterStore, type SavedMonster, saveMonsters } from '../rulebook/monsters.ts';
import { type PageProps, useTitle } from '../shell/router.ts';
import type { Listed } from './listing.ts';
import { blankMonster, MonsterEditor } from './monster-editor.tsx';
import { MonsterList } from './monster-list.tsx';
import { PasteScreen } from './paste-screen.tsx';
import { correctionStore } from './preview.tsx';

/** `#/bestiary/RULESET`, and `#/bestiary/RULESET/paste`. */
export function BestiaryPage({ route: { path } }: PageProps): JSX.Element {
  const ruleset = rulesets.find(({ id }) => id === path[0]) ?? at(rulesets, 0);
  const pasting = path.at(-1) === 'paste';
  const title = pasting ? 'Paste from a book' : 'Bestiary';
  useTitle(title);
  return (
    <div class="page bestiary" data-ruleset={ruleset.id}>
      <div class="row apart">
        <h1>{title}</h1>
        {pasting && <a href={`#/bestiary/${ruleset.id}`}>Back to the bestiary</a>}
      </div>
      <StorageNotices of={[monsterStore, pasteStore, correctionStore]} />
      <BackupReminder />
      {pasting ? (
        <PasteScreen ruleset={ruleset} />
      ) : (
        <Monsters key={openBook(ruleset.id).id} ruleset={ruleset} />
      )}
    </div>
  );
}

function Monsters({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const [editing, setEditing] = useState<Listed | 'new' | null>(null);
  const close = (): void => setEditing(null);
  const converts = CONVERSIONS.some((conversion) => conversion.ruleset.id === ruleset.id);
  const own = editing === 'new' || editing?.starter ? undefined : editing?.saved;
  const save = async (saved: SavedMonster): Promise<void> => {
    const moved = own === undefined || idOf(own) !== idOf(saved);
    if (moved && monsterStore.items.peek().has(idOf(saved))) {
      throw new InputError(
        `Your bestiary has a ${saved.monster.name} already. Choose another name.`,
      );
    }
    // Until the new name is safely stored, the old one is the only copy that outlasts this page.
    if ((await saveMonsters([saved])) && own && moved) monsterStore.remove(idOf(own));
  };
  const remove = (monsters: readonly SavedMonster[]): void => {
    close();
    monsterStore.remove(...monsters.map((saved) => idOf(saved)));
  };
  return (
    <>
      <Tabs
        label="Ruleset"
        current={`#/bestiary/${ruleset.id}`}
        tabs={rulesets.map(({ id }) => ({ href: `#/bestiary/${id}`, label: capitalized(id) }))}
      />
      <BookField book={openBook(ruleset.id)} onChange={chooseBook} />
      <div class="row">
        {converts && (
          <a class="button primary" href={`#/bestiary/${ruleset.id}/paste`}>
            <ClipboardPaste size={18} aria-hidden /> Paste from a book
          </a>
        )}
        <Button kind={converts ? 'plain' : 'primary'} icon={Plus} onClick={() => setEditing('new')}>
          Make one by hand
        </Button>
      </div>
      <MonsterList
        ruleset={ruleset.id}
        controls={(listed) => (
          <IconButton
            icon={Pencil}
            label={`Edit ${listed.name}`}
            onClick={() => setEditing(listed)}
          />
        )}
        footer={(found) => {
          const mine = found.flatMap(({ saved, starter }) => (starter ? [] : saved));
          return mine.length > 1 && <Removal monsters={mine} onRemove={remove} />;
        }}
      />
      {monsterStore.items.value.size > 0 && <Keeping />}
      {editing && (
        <MonsterEditor
          title={editing === 'new' ? 'A new monster' : `Edit ${editing.name}`}
          ruleset={ruleset}
          saved={editing === 'new' ? blankMonster(ruleset, '') : editing.saved}
          onSave={save}
          onClose={close}
        >
          {own && <Removal monsters={[own]} onRemove={remove} />}
        </MonsterEditor>
      )}
    </>
  );
}

function Removal(props: {
  monsters: readonly SavedMonster[];
  onRemove: (monsters: readonly SavedMonster[]) => void;
}): JSX.Element {
  const { monsters } = props;
  const several = monsters.length > 1;
  const what = several ? counted(monsters.length, 'monster') : at(monsters, 0).monster.name;
  return (
    <div class="row apart">
      <span class="hint">{several ? `${what} of your own in this list` : 'In your bestiary'}</span>
      <DeleteButton
        what={what}
        loss="Fights and encounters keep their own copies. The bestiary’s cannot be brought back."
        onDelete={() => props.onRemove(monsters)}
      />
    </div>
  );
}
