/** An encounter or a monster names what the rulebook defines, and keeps no copy of it. */

import { formerBuiltIn } from '../../campaign/former-library.ts';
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

/** Whether what the data defines under this name is some version of the rulebook's thing of that name. */
function isTheBooks(book: Book, data: Values, kind: NameKind, name: string): boolean {
  if (!SHELVES[kind].has(book, name)) return false;
  const { ruleset } = book;
  const definition = valueIn(data[kind], name);
  switch (kind) {
    case 'weapons': {
      const banding = bandingFor(ruleset);
      const weapon = banding.banded(
        parseTable(ruleset, definition),
        banding.inOptions(data.options),
      );
      return weaponShelf.hasBeen(book, name, weapon);
    }
    case 'abilities': {
      const ability = { rules: parseRules(ruleset, definition) };
      const former = formerBuiltIn(ruleset, name);
      return (
        abilityShelf.hasBeen(book, name, ability) ||
        (former !== undefined && abilityShelf.same(book, { rules: former }, ability))
      );
    }
    case 'attributes': {
      const attribute = parseAttributes(ruleset, data)[name];
      return attribute !== undefined && attributeShelf.hasBeen(book, name, attribute);
    }
  }
}

interface Rename {
  readonly kind: NameKind;
  readonly from: string;
  readonly to: string;
}

const renamedBy = (renames: readonly Rename[], data: Values): Values =>
  renameIn(
    data,
    (kind, name) =>
      renames.find((one) => one.kind === kind && foldName(one.from) === foldName(name))?.to ?? name,
  );

const namesDefinedIn = (data: Values, kind: NameKind): string[] =>
  definitionsIn(data, kind).map(([name]) => name);

/** For each thing that the data defines under a name which something in the rulebook once had. */
const renamesSince = (book: Book, data: Values): Rename[] =>
  NAME_KINDS.flatMap((kind) => {
    const defined = namesDefinedIn(data, kind);
    if (defined.length === 0) return [];
    const renames = SHELVES[kind].renames(book);
    return defined.flatMap((from) => {
      const to = renames.get(foldName(from));
      return to === undefined || matchName(to, defined) ? [] : { kind, from, to };
    });
  });

/** A copy that is older than a rename takes the new name, if it proves to be a copy of that thing. */
function withPresentNames(book: Book, data: Values, renames = renamesSince(book, data)): Values {
  if (renames.length === 0) return data;
  // One thing may name another, so they are tried all at once.
  const renamed = renamedBy(renames, data);
  const proven = renames.filter(({ kind, to }) => isTheBooks(book, renamed, kind, to));
  return proven.length === renames.length ? renamed : withPresentNames(book, data, proven);
}

type Clash = (kind: NameKind, name: string) => boolean;

/** Numbers each definition that differs from the rulebook's thing of that name, if that `clashes`. */
function setApart(book: Book, data: Values, clashes: Clash): Values {
  for (const kind of NAME_KINDS) {
    const defined = namesDefinedIn(data, kind);
    const from = defined.find((name) => clashes(kind, name) && !isTheBooks(book, data, kind, name));
    if (from === undefined) continue;
    const isTaken = (name: string): boolean =>
      SHELVES[kind].has(book, name) || matchName(name, defined) !== undefined;
    // Whatever names it now differs from the rulebook's in turn.
    return setApart(book, renamedBy([{ kind, from, to: freeName(from, isTaken) }], data), clashes);
  }
  return data;
}

/**
 * Checked data with a scenario's keys, less each definition that is some version of one of the
 * rulebook's things. Any other stays, and is numbered if the rulebook has a namesake. So a name
 * means one thing throughout a rulebook, and the data means what it did. A `guest` is not kept in the
 * rulebook, so it may replace a starter weapon or a library ability, as a scenario file does.
 */
export function adopted(book: Book, given: Values, { guest = false } = {}): Values {
  const isKnown = (kind: NameKind): boolean =>
    namesDefinedIn(given, kind).some((name) => SHELVES[kind].has(book, name));
  if (renamesSince(book, given).length === 0 && !NAME_KINDS.some(isKnown)) return given;
  const present = withPresentNames(book, withLibraryDefined(book, given));
  const data = setApart(book, present, (kind, name) =>
    guest ? SHELVES[kind].isOwn(book, name) : SHELVES[kind].has(book, name),
  );
  const own = NAME_KINDS.flatMap((kind) =>
    definingKeys(kind)
      .filter((key) => data[key] !== undefined)
      .map((key) => {
        const definitions = Object.entries(Object(data[key]));
        const kept = definitions.filter(([name]) => !isTheBooks(book, data, kind, name));
        return [key, Object.fromEntries(kept)];
      }),
  );
  return { ...data, ...Object.fromEntries(own) };
}
