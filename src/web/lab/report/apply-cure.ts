import { attributesIn } from '../../../content/attributes.ts';
import { bandedIn, bandingFor } from '../../../content/bands.ts';
import type { Values } from '../../../core/described.ts';
import { same } from '../../../core/same.ts';
import type { Cure } from '../../../lab/report/findings.ts';
import { allStored } from '../../browser/store.ts';
import { type Book, bookStore, usualRules } from '../../rulebook/books.ts';
import type { Shelf } from '../../rulebook/shelf.ts';
import { abilityShelf, attributeShelf, weaponShelf } from '../../rulebook/shelves.ts';
import { entryNamed } from '../entries.ts';
import type { Workspace } from '../workspace.ts';

/** Each way says whether the browser stored it. */
export interface Edit {
  apply(): Promise<boolean>;
  undo(): Promise<boolean>;
}

/** New versions of some things. Undoing saves one more, so that no version is ever lost. */
function shelfEdit<Value extends object>(
  shelf: Shelf<Value>,
  book: Book,
  values: readonly (readonly [name: string, value: Value])[],
  present = (name: string): Value | undefined => shelf.saved(book, name),
): Edit {
  const before = values.map(([name]) => [name, present(name)] as const);
  return {
    apply: () => shelf.save(book, values, 'Cured from the report'),
    undo() {
      const restored = before.flatMap(([name, value]) => {
        const hasMore = shelf.versions(book, name).length > 1 || shelf.draft(book, name);
        if (value && hasMore) return [[name, value] as const];
        // Only the cure made it the designer's own, so the built-in one comes back.
        shelf.remove(book, name);
        return [];
      });
      return shelf.save(book, restored, 'Cure undone');
    },
  };
}

/** Only the options that differ are written, so that another tab's change to any other stays. */
function optionsEdit({ book, rules, terms }: Workspace, cured: Values | undefined): Edit {
  const keys = Object.keys({ ...terms.options, ...cured }).filter(
    (key) => cured && !same(terms.options?.[key], cured[key]),
  );
  const takeFrom = async (source: Values = {}): Promise<boolean> =>
    keys.length === 0 ||
    bookStore.update(book.id, (settings) => {
      const stored = settings?.rules ?? usualRules(book.ruleset);
      const options = Object.fromEntries([
        ...Object.entries(stored.options).filter(([key]) => !keys.includes(key)),
        ...Object.entries(source).filter(([key]) => keys.includes(key)),
      ]);
      return { ...settings, rules: { ...stored, options } };
    });
  return { apply: () => takeFrom(cured), undo: () => takeFrom(rules.options) };
}

/** A cure that was found on a workspace's terms, as one edit to its rulebook. */
export function editFor(workspace: Workspace, { changes }: Cure): Edit {
  const { book, ruleset, bands, entries } = workspace;
  const { weapons = {}, abilities = {}, classes, options } = changes;
  const parts = [
    shelfEdit(
      weaponShelf,
      book,
      Object.entries(weapons).map(([name, table]) => [
        name,
        bandedIn(bandingFor(ruleset), table, bands),
      ]),
      (name) => entryNamed(entries, name),
    ),
    shelfEdit(
      abilityShelf,
      book,
      Object.entries(abilities).map(([name, rules]) => [name, { rules }]),
    ),
    shelfEdit(attributeShelf, book, Object.entries(attributesIn({ classes }))),
    optionsEdit(workspace, options),
  ];
  return {
    apply: () => allStored(() => parts.map((part) => part.apply())),
    undo: () => allStored(() => parts.map((part) => part.undo())),
  };
}
