/** What the editors of a weapon, an ability and a class share: saving, renaming, deleting and versions. */

import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { NameKind } from '../../../content/references.ts';
import { Button } from '../../kit/button.tsx';
import { NameButton } from '../../kit/name-dialog.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import type { Book } from '../../rulebook/books.ts';
import type { Shelf } from '../../rulebook/shelf.ts';
import { SHELVES } from '../../rulebook/shelves.ts';
import { deleteFrom, renameWithin } from '../../rulebook/soundness.ts';
import { navigate } from '../../shell/router.ts';
import { labAddress } from '../addresses.ts';
import { DeleteButton } from './delete-button.tsx';
import { Heading } from './heading.tsx';

const SCREENS = {
  weapons: { one: 'weapon', all: 'armory', builtIn: 'The starter table' },
  abilities: { one: 'ability', all: 'abilities', builtIn: 'The library’s' },
  attributes: { one: 'class', all: 'rulebook', builtIn: '' },
} as const;

export const NoSuch = ({ book, kind }: { book: Book; kind: NameKind }): JSX.Element => (
  <Heading
    title={`No such ${SCREENS[kind].one}`}
    lead="It may have been deleted, or saved in another rulebook or browser."
  >
    <a class="button" href={labAddress(book.ruleset, SCREENS[kind].all)}>
      Back to the {SCREENS[kind].all}
    </a>
  </Heading>
);

/** Saves new versions, and says so once they are stored. */
export const saveVersions = <Value extends object>(
  shelf: Shelf<Value>,
  ...[book, values, note]: Parameters<Shelf<Value>['save']>
): Promise<boolean> =>
  attempt(async () => {
    const names = values.map(([name]) => name).join(' and ');
    if (await shelf.save(book, values, note)) notify(`Saved ${names}.`);
  });

interface SaveRowProps {
  readonly book: Book;
  readonly kind: NameKind;
  readonly name: string;
  readonly edited: boolean;
  /** Whether something is typed that cannot be saved. */
  readonly faulty?: boolean;
  readonly onSave: () => void;
  readonly onUndo: () => void;
}

export function SaveRow(props: SaveRowProps): JSX.Element {
  const { book, kind, name, edited, faulty = false } = props;
  const { one, all, builtIn } = SCREENS[kind];
  const shelf = SHELVES[kind];
  const rename = (given: string): void => {
    const query = [['name', renameWithin(book, kind, name, given)]] as const;
    navigate(labAddress(book.ruleset, one, query), { replace: true });
  };
  const remove = (): void => {
    deleteFrom(book, kind, name);
    navigate(labAddress(book.ruleset, all), { replace: true });
  };
  const afterwards = shelf.builtIn(book, name) ? ` ${builtIn} comes back.` : '';
  return (
    <div class="row">
      <Button
        kind={edited ? 'primary' : 'plain'}
        disabled={!edited || faulty}
        onClick={props.onSave}
      >
        Save
      </Button>
      <Button kind="quiet" disabled={!edited && !faulty} onClick={props.onUndo}>
        Undo changes
      </Button>
      {shelf.isOwn(book, name) && (
        <div class="row ownership">
          <RenameButton name={name} onSave={rename} />
          <DeleteButton
            what={`your ${name}`}
            loss={`Its earlier versions go with it. Saved fights and campaigns keep their own copy.${afterwards}`}
            onDelete={() => attempt(remove)}
          />
        </div>
      )}
    </div>
  );
}

export const RenameButton = (props: {
  name: string;
  onSave: (name: string) => void;
}): JSX.Element => (
  <NameButton
    kind="quiet"
    icon={Pencil}
    label="Rename"
    title={`Rename ${props.name}`}
    verb="Rename"
    {...props}
  />
);

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Every form that a thing has had, other than the one in the editor. */
export function earlierVersions<Value extends object>(
  shelf: Shelf<Value>,
  book: Book,
  name: string,
  present: Value,
): { label: string; value: Value }[] {
  const builtIn = shelf.builtIn(book, name);
  return [
    ...shelf
      .versions(book, name)
      .map((value) => ({ value, label: `${value.note}, ${when.format(value.savedAt)}` })),
    ...(builtIn ? [{ value: builtIn, label: SCREENS[shelf.kind].builtIn }] : []),
  ].filter(({ value }) => !shelf.same(book, value, present));
}

/** Nothing if there are none. */
export function EarlierVersions<Value extends object>(props: {
  shelf: Shelf<Value>;
  book: Book;
  name: string;
  present: NoInfer<Value>;
  describe: (version: Value) => string;
  onRestore: (version: Value) => void;
}): JSX.Element | null {
  const versions = earlierVersions(props.shelf, props.book, props.name, props.present);
  if (versions.length === 0) return null;
  return (
    <section class="card stack" aria-label="Earlier versions">
      <h2>Earlier versions</h2>
      <ol class="table-list ability-list">
        {versions.map(({ value, label }, index) => (
          <li key={index}>
            <p>
              {props.describe(value)} <span class="hint">{label}</span>
            </p>
            <Button onClick={() => props.onRestore(value)}>Restore</Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
