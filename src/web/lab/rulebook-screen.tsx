import { Copy, Download, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { asShown } from '../../combat/abilities/amount-words.ts';
import { ATTRIBUTE_KEYS } from '../../content/attributes.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { parseRulesetId } from '../../content/tables/armory.ts';
import { optionsInWords } from '../../core/described.ts';
import { capitalized, listed } from '../../core/wording.ts';
import { baselineInWords } from '../../lab/workbench/house-rules.ts';
import { builtIn } from '../../rulesets/index.ts';
import { Keeping } from '../backup/keeping.tsx';
import { download, fileStem } from '../browser/files.ts';
import { Button } from '../kit/button.tsx';
import { NameButton } from '../kit/name-dialog.tsx';
import { attempt, notify } from '../kit/notices.tsx';
import { type Book, chooseBook } from '../rulebook/books.ts';
import {
  bookNamed,
  copyBook,
  deleteBook,
  handedOver,
  newBook,
  renameBook,
  takeIn,
} from '../rulebook/whole.ts';
import { navigate } from '../shell/router.ts';
import { labAddress } from './addresses.ts';
import { AttributeCards } from './characters/attribute-cards.tsx';
import { DeleteButton } from './parts/delete-button.tsx';
import { Heading } from './parts/heading.tsx';
import { RenameButton } from './parts/keeping.tsx';
import { PrintButton } from './parts/print-button.tsx';
import { RulesButton } from './parts/rules-fields.tsx';
import { ShareLink } from './parts/share-link.tsx';
import type { ScreenProps } from './workspace.ts';

const MOST_NAMED = 12;

export function Holdings({ rulebook }: { rulebook: Rulebook }): JSX.Element {
  const { weapons = {}, abilities = {}, monsters = [], houseRules = [], baseline } = rulebook;
  const characters = ATTRIBUTE_KEYS.flatMap((key) =>
    rulebook[key] ? [[capitalized(key), Object.keys(rulebook[key])] as const] : [],
  );
  const parts = Object.entries({
    Weapons: Object.keys(weapons),
    Abilities: Object.keys(abilities),
    ...Object.fromEntries(characters),
    Rules: [
      ...(baseline?.hp === undefined ? [] : [`${asShown(String(baseline.hp))} HP`]),
      ...baselineInWords(rulebook),
      ...optionsInWords(builtIn(rulebook.ruleset), rulebook.options),
      ...(rulebook.frontage ? [`${rulebook.frontage} of a side stand in front`] : []),
      ...houseRules.map((name) => `everyone has ${name}`),
    ],
    Monsters: monsters.map(({ name }) => name),
  });
  const some = (names: readonly string[]): string[] =>
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : [...names];
  return (
    <ul class="line-up">
      {parts.map(([label, names]) => (
        <li key={label}>
          <strong>{label}</strong>{' '}
          <span class="hint">
            {(label === 'Rules' ? names.join('; ') : listed(some(names))) || 'Nothing of its own'}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RulebookScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, ruleset } = workspace;

  const rulebook = handedOver(book);

  const save = async (): Promise<void> => {
    const { exportRulebook } = await import('../../content/tables/export.ts');
    const { content, extension, mediaType } = exportRulebook(rulebook, 'yaml');
    download(`${fileStem(book.name)}.${extension}`, content, mediaType);
  };
  return (
    <>
      <Heading title={book.name} lead="Your whole game. Every screen of the Lab plays by it.">
        <NameButton
          icon={Copy}
          label="Copy it to try an idea"
          title={`Copy ${book.name}`}
          verb="Create"
          onSave={(name) => chooseBook(copyBook(book, name))}
        />
        <Button icon={Download} onClick={() => attempt(save)}>
          Save a file
        </Button>
        <PrintButton workspace={workspace} />
        <ShareLink parcel={() => ({ kind: 'rulebook', rulebook })} />
      </Heading>
      <section class="card stack" aria-label="What it holds">
        <Holdings rulebook={rulebook} />
        <p class="hint">
          A file or a link holds these. Earlier versions stay here, and so do encounters, each of
          which has a link of its own.
        </p>
        <div class="row">
          <RulesButton workspace={workspace} />
          <div class="row ownership">
            <RenameButton name={book.name} onSave={(name) => renameBook(book, name)} />
            {book.id !== ruleset && (
              <DeleteButton
                what={book.name}
                loss="Its weapons, abilities, classes, encounters and monsters go with it. Fights and campaigns keep their own copy."
                onDelete={() => deleteBook(book)}
              />
            )}
          </div>
        </div>
      </section>
      <AttributeCards book={book} />
      <div class="row">
        <NameButton
          icon={Plus}
          label="Start an empty one"
          title="A new rulebook"
          verb="Create"
          onSave={(name) => chooseBook(newBook(ruleset, name))}
        />
        <a class="button" href={labAddress(ruleset, 'import')}>
          Import one
        </a>
      </div>
      <Keeping />
    </>
  );
}

/** A rulebook from outside. `note` goes with the versions that saving it makes. */
export function RulebookPreview({
  rulebook,
  note,
  onSaved,
}: {
  rulebook: Rulebook;
  note: string;
  onSaved?: () => void;
}): JSX.Element {
  const mine = bookNamed(parseRulesetId(rulebook.ruleset), rulebook.name ?? '');
  const open = (book: Book): void => {
    chooseBook(book);
    onSaved?.();
    notify(`You are now working in ${book.name}. Your other rulebooks are as they were.`);
    navigate(labAddress(book.ruleset, 'report'));
  };
  const save = (): void => open(takeIn(rulebook, note));
  return (
    <section class="card stack" aria-label="Preview" data-ruleset={rulebook.ruleset}>
      <div class="row apart">
        <h2>{rulebook.name ?? 'A rulebook'}</h2>
        <div class="row">
          {mine && (
            <Button kind="primary" onClick={() => open(mine)}>
              Open the one I have
            </Button>
          )}
          <Button kind={mine ? 'plain' : 'primary'} onClick={() => attempt(save)}>
            Add it to my rulebooks
          </Button>
        </div>
      </div>
      <Holdings rulebook={rulebook} />
    </section>
  );
}
