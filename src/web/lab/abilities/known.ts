/** The abilities that the Lab can use: the library's, and the designer's own. */
import { conditionsAmong, vocabularyOf, withLibrary } from '../../../content/tables/abilities.ts';
import type { Abilities, Rule } from '../../../core/ability.ts';
import { parseOptions, usualOptions } from '../../../core/described.ts';
import { InputError, unlessRefused } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import type { Place } from '../../../lab/abilities/menus.ts';
import { builtIn } from '../../../rulesets/index.ts';
import type { Book } from '../../rulebook/books.ts';
import { abilityShelf } from '../../rulebook/shelves.ts';
import type { Workspace } from '../workspace.ts';

export const knownIn = ({ ruleset, terms }: Workspace): Abilities =>
  withLibrary(ruleset, terms.abilities);

export const ABILITY_ORIGINS = {
  library: 'Library',
  own: 'Yours',
  changed: 'Library, changed by you',
  gone: 'Deleted, but still named',
} as const;

export function originOf(book: Book, name: string): keyof typeof ABILITY_ORIGINS {
  const isBuiltIn = abilityShelf.builtIn(book, name) !== undefined;
  if (abilityShelf.isOwn(book, name)) return isBuiltIn ? 'changed' : 'own';
  return isBuiltIn ? 'library' : 'gone';
}

/** Options that are not legal are refused where a worth is asked for; the builder goes on. */
function optionsOf({ ruleset, terms }: Workspace): unknown {
  const options = unlessRefused(() => parseOptions(builtIn(ruleset), terms.options));
  return options instanceof InputError ? usualOptions(builtIn(ruleset)) : options;
}

/** The place for one more rule after these. */
export function placeIn(workspace: Workspace, rules: readonly Rule[]): Place {
  const known = knownIn(workspace);
  return {
    vocabulary: vocabularyOf(workspace.ruleset),
    options: optionsOf(workspace),
    condition: at([...conditionsAmong(known), ...Object.keys(known)], 0),
    known,
    keys: workspace.terms,
    rules,
    index: rules.length,
  };
}
