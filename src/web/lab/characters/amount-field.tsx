import '../abilities/abilities.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Amount } from '../../../core/ability.ts';
import { InputError } from '../../../core/errors.ts';
import { asSuggestions } from '../../../lab/abilities/suggestions.ts';
import { Field } from '../../kit/fields.tsx';
import type { Book } from '../../rulebook/books.ts';
import { attributeShelf } from '../../rulebook/shelves.ts';
import { asValue, Blank } from '../abilities/blanks.tsx';
import { Suggestions } from '../abilities/suggestions.tsx';

/** What a sheet's number may name. A pool rises and falls, so it cannot set one. */
export const namesForSheets = (book: Book): string[] =>
  asSuggestions([
    ...attributeShelf.own(book).flatMap(([name, { kind }]) => (kind === 'pool' ? [] : name)),
    'level',
  ]);

/** Tries a change, which says whether it was taken. `fault` is why the last one was refused. */
export function useAttempts(): { fault: string | undefined; tried(change: () => void): boolean } {
  const [fault, setFault] = useState<string>();
  function tried(change: () => void): boolean {
    try {
      change();
      setFault(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
      return false;
    }
  }
  return { fault, tried };
}

/** A number of a sheet or a pool, which may be an amount. `onChange` may refuse it with an InputError. */
export function AmountField(props: {
  book: Book;
  label: string;
  hint?: string | undefined;
  placeholder?: string | undefined;
  value: Amount;
  onChange: (amount: Amount) => void;
}): JSX.Element {
  const { fault, tried } = useAttempts();
  return (
    <Suggestions>
      <Field label={props.label} hint={fault ?? props.hint}>
        {(id) => (
          <Blank
            id={id}
            placeholder={props.placeholder}
            label={props.label}
            value={props.value}
            names={namesForSheets(props.book)}
            onType={(text) => tried(() => props.onChange(asValue(text)))}
          />
        )}
      </Field>
    </Suggestions>
  );
}
