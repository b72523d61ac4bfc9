import { SelectField } from '../../kit/fields.tsx';
import './abilities.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { withLibrary } from '../../../content/tables/abilities.ts';
import { matchName } from '../../../core/names.ts';
import { IconButton } from '../../kit/button.tsx';
import type { Book } from '../../rulebook/books.ts';
import { contentsOf } from '../../rulebook/contents.ts';
import { abilityShelf } from '../../rulebook/shelves.ts';

interface AbilityFieldProps {
  readonly book: Book;
  readonly label: string;
  readonly value: readonly string[] | undefined;
  /** Undefined for none, so that nothing is stored. */
  readonly onChange: (names: string[] | undefined) => void;
}

/** Some of the abilities that the Lab knows, each with its sentence. */
export function AbilityField({
  book,
  label,
  value = [],
  onChange,
}: AbilityFieldProps): JSX.Element {
  const known = withLibrary(book.ruleset, contentsOf(book).abilities);
  const names = Object.keys(known)
    .filter((name) => abilityShelf.has(book, name))
    .sort();
  const sentence = (name: string): string => {
    const rules = known[matchName(name, names) ?? ''];
    return rules ? describeAbility(rules) : 'The rulebook no longer has this, so it does nothing.';
  };
  const remove = (name: string): void =>
    onChange(value.length > 1 ? value.filter((other) => other !== name) : undefined);
  const others = names.filter((name) => matchName(name, value) === undefined);
  return (
    <SelectField
      label={label}
      value=""
      choices={[{ value: '', label: 'Add an ability…' }, ...others]}
      onChange={(name) => name && onChange([...value, name])}
    >
      {value.map((name) => (
        <p key={name} class="row apart held-ability">
          <span>
            <strong>{name}</strong> <span class="hint">{sentence(name)}</span>
          </span>
          <IconButton icon={X} label={`Take away ${name}`} onClick={() => remove(name)} />
        </p>
      ))}
    </SelectField>
  );
}
