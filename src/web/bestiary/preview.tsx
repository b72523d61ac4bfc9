import { Pencil, Undo2, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as z from 'zod';
import type {
  ImportedMonsters,
  ReadMonster,
  UnreadMonster,
} from '../../content/monsters/import.ts';
import { at } from '../../core/lists.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { counted, shortened } from '../../core/wording.ts';
import { Store } from '../browser/store.ts';
import { Button } from '../kit/button.tsx';
import { Toggle } from '../kit/fields.tsx';
import { attempt, Notice, notify } from '../kit/notices.tsx';
import { usePaged } from '../kit/paging.tsx';
import { pasteStore } from '../kit/paste-box.tsx';
import {
  monsterStore,
  parseMonster,
  type SavedMonster,
  saveMonsters,
} from '../rulebook/monsters.ts';
import { navigate } from '../shell/router.ts';
import { type Arrival, arrivals } from './arrivals.ts';
import { ROWS_A_PAGE } from './listing.ts';
import { blankMonster, MonsterEditor } from './monster-editor.tsx';
import { inBrief } from './monster-list.tsx';
import { MoraleField } from './morale-field.tsx';

interface Entry {
  readonly book: ReadMonster | UnreadMonster;
  /** Null for one that is left out, or that could not be read and has not been made by hand. */
  readonly saved: SavedMonster | null;
}

interface PreviewProps {
  readonly ruleset: Ruleset;
  readonly found: ImportedMonsters;
  /** The text has changed since this was read. */
  readonly stale: boolean;
}

function asRead(ruleset: Ruleset, book: Entry['book']): SavedMonster | null {
  if (!('monster' in book)) return null;
  const { monster, abilities, text } = book;
  return { ruleset: ruleset.id, monster, abilities, weapons: {}, text };
}

const nameOf = (book: Entry['book']): string => ('monster' in book ? book.monster.name : book.name);

/** A change follows its monster's text, so that it outlasts more pasting above or below. */
const keyOf = (book: Entry['book']): string => `${nameOf(book)}\n${book.text}`;

/** The changes made to a pasted book, which last until it is accepted. */
export const correctionStore = new Store<Record<string, SavedMonster | null>>('corrections', {
  version: 1,
  parse: (data) => z.record(z.string(), z.unknown().transform(parseMonster).nullable()).parse(data),
  titleOf: () => 'your corrections',
});

/** The book's text beside what each monster becomes. None joins the bestiary until it is accepted. */
export function Preview({ ruleset, found, stale }: PreviewProps): JSX.Element {
  const changes = correctionStore.get(ruleset.id);
  const [editing, setEditing] = useState<Entry | null>(null);
  const [replace, setReplace] = useState(false);

  const [saving, setSaving] = useState(false);
  const bestiary = monsterStore.items.value;
  const { entries, placed } = useMemo(() => {
    const doubtful = found.read.filter(({ doubts }) => doubts.length > 0);
    const sure = found.read.filter(({ doubts }) => doubts.length === 0);
    const entries = [...doubtful, ...found.unread, ...sure].map((book): Entry => {
      const changed = changes?.[keyOf(book)];
      return { book, saved: changed === undefined ? asRead(ruleset, book) : changed };
    });
    const wanted = entries.flatMap(({ saved }) => saved ?? []);
    const placed = arrivals(wanted, bestiary, replace);
    return { entries, placed: new Map(wanted.map((saved, index) => [saved, at(placed, index)])) };
  }, [found, changes, bestiary, replace]);
  const [shown, more] = usePaged(entries, ROWS_A_PAGE);
  const coming = [...placed.values()].filter(({ standing }) => standing !== 'known');
  const namesakes = coming.filter(({ standing }) => standing === 'namesake').length;
  const change = ({ book }: Entry, saved: SavedMonster | null): void =>
    void correctionStore.update(ruleset.id, (before) => ({ ...before, [keyOf(book)]: saved }));
  const save = async (): Promise<void> => {
    setSaving(true);
    await attempt(async () => {
      const stored = await saveMonsters(coming.map(({ saved }) => saved));
      if (stored) {
        notify(`Added ${counted(coming.length, 'monster')}.`);
        correctionStore.remove(ruleset.id);
        pasteStore.remove('monsters');
      }
      navigate(`#/bestiary/${ruleset.id}`, { replace: true });
    });
    setSaving(false);
  };
  return (
    <section class="stack" aria-label="Preview">
      <h2>{found.summary}</h2>
      {shown.map((entry) => (
        <Card
          key={`${entry.book.place} ${nameOf(entry.book)}`}
          book={entry.book}
          arrival={entry.saved ? placed.get(entry.saved) : undefined}
          onEdit={() => setEditing(entry)}
          onToggle={() => change(entry, entry.saved ? null : asRead(ruleset, entry.book))}
        >
          {entry.saved && (
            <MoraleField saved={entry.saved} onChange={(saved) => change(entry, saved)} />
          )}
        </Card>
      ))}
      {more}
      <div class="row page-actions">
        {namesakes > 0 && (
          <Toggle
            label={`Replace my ${counted(namesakes, 'monster')} of the same name`}
            value={replace}
            onChange={setReplace}
          />
        )}
        <Button kind="primary" disabled={coming.length === 0 || stale || saving} onClick={save}>
          {coming.length === 0 ? 'Nothing new to add' : `Add ${counted(coming.length, 'monster')}`}
        </Button>
      </div>
      {editing && (
        <MonsterEditor
          title={`Change ${nameOf(editing.book)}`}
          ruleset={ruleset}
          saved={editing.saved ?? blankMonster(ruleset, nameOf(editing.book), editing.book.text)}
          onSave={(saved) => change(editing, saved)}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}

function Card(props: {
  book: Entry['book'];
  arrival: Arrival | undefined;
  children: ComponentChildren;
  onEdit: () => void;
  onToggle: () => void;
}): JSX.Element {
  const { book, arrival } = props;
  return (
    <article class="card monster-preview" aria-label={nameOf(book)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long entry scrolls, by keyboard too. */}
      <p class="book-text" tabIndex={0}>
        {book.text}
      </p>
      <div class="stack">
        <h3>{arrival?.saved.monster.name ?? nameOf(book)}</h3>
        {arrival && <p>{inBrief(arrival.saved)}</p>}
        {arrival && 'doubts' in book && book.doubts.length > 0 && (
          <Notice tone="warning">
            <p>
              <strong>Check this.</strong> {book.doubts.join(' ')}
            </p>
          </Notice>
        )}
        {arrival &&
          remarksOn(book, arrival).map((sentence) => (
            <p key={sentence} class="hint">
              {sentence}
            </p>
          ))}
        {!arrival && 'cause' in book && (
          <Notice tone="warning">
            Not read, at {book.place}. {book.cause}
          </Notice>
        )}
        <div class="row">
          {props.children}
          {(arrival || 'cause' in book) && (
            <Button icon={Pencil} onClick={props.onEdit}>
              {arrival ? 'Change' : 'Make it by hand'}
            </Button>
          )}
          {(arrival || 'monster' in book) && (
            <Button kind="quiet" icon={arrival ? X : Undo2} onClick={props.onToggle}>
              {arrival ? 'Leave out' : 'Left out. Put it back'}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}

const LONGEST_HINT = 240;

const STANDINGS: Readonly<Record<Arrival['standing'], readonly string[]>> = {
  new: [],
  known: ['It is in your bestiary already.'],
  namesake: ['Your bestiary has a different monster of this name.'],
};

function remarksOn(book: Entry['book'], { standing }: Arrival): string[] {
  const { remarks = [], leftOut = [] } = 'monster' in book ? book : {};
  const kept =
    leftOut.length > 0
      ? [`Not converted, and kept in notes: ${shortened(leftOut.join('; '), LONGEST_HINT)}`]
      : [];
  return [...STANDINGS[standing], ...remarks, ...kept];
}
