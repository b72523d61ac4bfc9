/** An encounter or a monster names what the rulebook defines, and keeps no copy of it. */

import { parseAttributes } from '../../content/attributes.ts';
import { bandingFor } from '../../content/bands.ts';
import {
  definingKeys,
  definitionsIn,
  NAME_KINDS,
  type NameKind,
  namesIn,
  renameIn,
} from '../../content/references.ts';
import { parseRules, reachedFrom, withLibrary } from '../../content/tables/abilities.ts';
import { parseTable } from '../../content/tables/armory.ts';
import { type Values, valueIn } from '../../core/described.ts';
import { foldName, freeName, matchName } from '../../core/names.ts';
import type { Book } from './books.ts';
import { abilityShelf, attributeShelf, SHELVES, weaponShelf } from './shelves.ts';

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
  const isKnown = (kind: NameKind): boolean =>
    definitionsIn(given, kind).some(([name]) => SHELVES[kind].has(book, name));
  if (!NAME_KINDS.some(isKnown)) return given;
  const { ruleset } = book;
  const banding = bandingFor(ruleset);
  const bands = banding.inOptions(given.options);
  function isTheBooks(data: Values, kind: NameKind, name: string): boolean {
    if (!SHELVES[kind].has(book, name)) return false;
    const definition = valueIn(data[kind], name);
    switch (kind) {
      case 'weapons':
        return weaponShelf.hasBeen(
          book,
          name,
          banding.banded(parseTable(ruleset, definition), bands),
        );
      case 'abilities':
        return abilityShelf.hasBeen(book, name, { rules: parseRules(ruleset, definition) });
      case 'attributes': {
        const attribute = parseAttributes(ruleset, data)[name];
        return attribute !== undefined && attributeShelf.hasBeen(book, name, attribute);
      }
    }
  }

  function setApart(data: Values): Values {
    for (const kind of NAME_KINDS) {
      const defined = definitionsIn(data, kind).map(([name]) => name);
      const namesake = defined.find(
        (name) => SHELVES[kind].has(book, name) && !isTheBooks(data, kind, name),
      );
      if (namesake === undefined) continue;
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
  const own = NAME_KINDS.flatMap((kind) =>
    definingKeys(kind)
      .filter((key) => data[key] !== undefined)
      .map((key) => {
        const definitions = Object.entries(Object(data[key]));
        return [
          key,
          Object.fromEntries(definitions.filter(([name]) => !isTheBooks(data, kind, name))),
        ];
      }),
  );
  return { ...data, ...Object.fromEntries(own) };
}
