import type { JSX } from 'preact';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import type { ArmoryFile } from '../../../content/tables/armory.ts';
import type { Book } from '../../rulebook/books.ts';
import type { Ability } from '../../rulebook/entries.ts';
import { abilityShelf } from '../../rulebook/shelves.ts';

/** Those of an armory's abilities that the rulebook lacks, or has with other rules. */
export const newAbilitiesIn = (book: Book, { abilities = {} }: ArmoryFile): [string, Ability][] =>
  Object.entries(abilities).flatMap(([name, rules]) => {
    const old = abilityShelf.saved(book, name);
    return old && abilityShelf.same(book, old, { rules }) ? [] : [[name, { rules }]];
  });

/** Abilities from outside, and what saving each would do. */
export function AbilitiesPreview({
  book,
  armory,
}: {
  book: Book;
  armory: ArmoryFile;
}): JSX.Element | null {
  const { abilities } = armory;
  if (!abilities) return null;
  const fresh = new Map(newAbilitiesIn(book, armory));
  function effectOf(name: string): string | undefined {
    if (!fresh.has(name)) return 'The armory has this already.';
    if (abilityShelf.isOwn(book, name)) {
      return `Replaces your ${name}, which is kept as an earlier version.`;
    }
    return abilityShelf.builtIn(book, name) && `Stands in for the library’s ${name}.`;
  }
  return (
    <ul class="card table-list" aria-label="Abilities">
      {Object.entries(abilities).map(([name, rules]) => (
        <li key={name}>
          <p>
            <strong>{name}.</strong> {describeAbility(rules)}{' '}
            <span class="hint">{effectOf(name)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
