/** An encounter or a monster names the rulebook's weapons and abilities, and keeps no copy of them. */

import { bandingFor } from '../../content/bands.ts';
import { KINDS, type Kind, namesIn, renameIn } from '../../content/references.ts';
import { parseRules, reachedFrom, withLibrary } from '../../content/tables/abilities.ts';
import { parseTable } from '../../content/tables/armory.ts';
import { isKeyed, type Values, valueIn } from '../../core/described.ts';
import { foldName, freeName, matchName } from '../../core/names.ts';
import type { Book } from './books.ts';
import { abilityShelf, SHELVES, weaponShelf } from './shelves.ts';

function definitionsIn(data: Values, kind: Kind): [string, unknown][] {
  const definitions = data[kind];
  return isKeyed(definitions) ? Object.entries(definitions) : [];
}

/** The library's abilities may lead to one of the data's own, so they are defined beside it. */
function withLibraryDefined({ ruleset }: Book, data: Values): Values {
  const own = definitionsIn(data, 'abilities');
  if (own.length === 0) return data;
  const checked = own.map(([name, rules]) => [name, parseRules(ruleset, rules)] as const);
  const known = withLibrary(ruleset, Object.fromEntries(checked));
  return { ...data, abilities: reachedFrom(namesIn(data, 'abilities'), known) };
}

/**
 * Checked data with a scenario's keys, less each definition that is some version of the rulebook's
 * thing of that name. Any other stays, and is numbered if the rulebook has a namesake. So a name
 * means one thing throughout a rulebook, and the data means what it did.
 */
export function adopted(book: Book, given: Values): Values {
  const isKnown = (kind: Kind): boolean =>
    definitionsIn(given, kind).some(([name]) => SHELVES[kind].has(book, name));
  if (!KINDS.some(isKnown)) return given;
  const banding = bandingFor(book.ruleset);
  const bands = banding.inOptions(given.options);
  const isTheBooks = (kind: Kind, [name, definition]: [string, unknown]): boolean =>
    SHELVES[kind].has(book, name) &&
    (kind === 'weapons'
      ? weaponShelf.hasBeen(book, name, banding.banded(parseTable(book.ruleset, definition), bands))
      : abilityShelf.hasBeen(book, name, { rules: parseRules(book.ruleset, definition) }));

  function setApart(data: Values): Values {
    for (const kind of KINDS) {
      const definitions = definitionsIn(data, kind);
      const [namesake] =
        definitions.find((one) => SHELVES[kind].has(book, one[0]) && !isTheBooks(kind, one)) ?? [];
      if (namesake === undefined) continue;
      const defined = definitions.map(([name]) => name);
      const isTaken = (name: string): boolean =>
        SHELVES[kind].has(book, name) || matchName(name, defined) !== undefined;
      const apart = freeName(namesake, isTaken);
      // Whatever names it now differs from the rulebook's in turn.
      return setApart(
        renameIn(data, (its, name) =>
          its === kind && foldName(name) === foldName(namesake) ? apart : name,
        ),
      );
    }
    return data;
  }

  const data = setApart(withLibraryDefined(book, given));
  const own = KINDS.filter((kind) => valueIn(data, kind) !== undefined).map((kind) => [
    kind,
    Object.fromEntries(definitionsIn(data, kind).filter((one) => !isTheBooks(kind, one))),
  ]);
  return { ...data, ...Object.fromEntries(own) };
}
