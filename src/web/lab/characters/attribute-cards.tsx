import { Pencil, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { describeAttribute } from '../../../content/attribute-words.ts';
import type { Attribute } from '../../../content/attributes.ts';
import { Opener } from '../../kit/dialog-button.tsx';
import { NameButton } from '../../kit/name-dialog.tsx';
import type { Book } from '../../rulebook/books.ts';
import { attributeShelf } from '../../rulebook/shelves.ts';
import { deleteFrom, saveAttribute } from '../../rulebook/soundness.ts';
import { navigate } from '../../shell/router.ts';
import { classAddress } from '../addresses.ts';
import { DeleteButton } from '../parts/delete-button.tsx';
import { AttributeDialog } from './attribute-dialog.tsx';

const NEW_STAT = { kind: 'stat', usual: 0 } as const;
const NEW_POOL = { kind: 'pool', pool: { max: 1, start: 'full', refill: 'full' } } as const;
const NEW_CLASS = { kind: 'class', levels: [{}] } as const;

function Row(props: { book: Book; name: string; attribute: Attribute }): JSX.Element {
  const { book, name, attribute } = props;
  const words = <span class="hint">{describeAttribute(book.ruleset, attribute)}</span>;
  if (attribute.kind === 'class') {
    return (
      <li>
        <p>
          <a href={classAddress(book.ruleset, name)}>{name}</a>
          {attributeShelf.draft(book, name) && ', with changes not yet saved'} {words}
        </p>
      </li>
    );
  }
  return (
    <li>
      <p>
        <strong>{name}</strong> {words}
      </p>
      <div class="row ownership">
        <Opener kind="quiet" icon={Pencil} label="Change">
          {(close) => <AttributeDialog {...{ book, name }} start={attribute} onClose={close} />}
        </Opener>
        <DeleteButton
          what={name}
          loss="Saved fights and campaigns keep their own copy."
          onDelete={() => deleteFrom(book, 'attributes', name)}
        />
      </div>
    </li>
  );
}

function Card(props: {
  book: Book;
  kind: Attribute['kind'];
  title: string;
  hint: string;
  /** The button that makes one more. */
  children: ComponentChildren;
}): JSX.Element {
  const { book, kind, title } = props;
  const own = attributeShelf.own(book).filter(([, attribute]) => attribute.kind === kind);
  return (
    <section class="card stack" aria-label={title}>
      <div class="row apart">
        <h2>{title}</h2>
        {props.children}
      </div>
      {own.length === 0 ? (
        <p class="hint">{props.hint}</p>
      ) : (
        <ul class="table-list ability-list">
          {own.map(([name, attribute]) => (
            <Row key={name} {...{ book, name, attribute }} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** A rulebook's classes, stats and pools. */
export function AttributeCards({ book }: { book: Book }): JSX.Element {
  const newClass = (name: string): void =>
    navigate(classAddress(book.ruleset, saveAttribute(book, name, NEW_CLASS)));
  const adding = (start: typeof NEW_STAT | typeof NEW_POOL): JSX.Element => (
    <Opener icon={Plus} label={`New ${start.kind}`}>
      {(close) => <AttributeDialog book={book} start={start} onClose={close} />}
    </Opener>
  );
  return (
    <>
      <Card
        book={book}
        kind="class"
        title="Classes"
        hint="Such as Wizard. Each of its levels adds HP, stats or abilities."
      >
        <NameButton
          icon={Plus}
          label="New class"
          title="A new class"
          verb="Create"
          onSave={newClass}
        />
      </Card>
      <div class="abreast">
        <Card
          book={book}
          kind="stat"
          title="Stats"
          hint="A number that every fighter has, such as Might, for abilities to read."
        >
          {adding(NEW_STAT)}
        </Card>
        <Card
          book={book}
          kind="pool"
          title="Pools"
          hint="A number that abilities spend and regain, such as spell dice."
        >
          {adding(NEW_POOL)}
        </Card>
      </div>
    </>
  );
}
