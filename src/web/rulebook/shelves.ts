/** The three kinds of thing that a rulebook defines by name. */

import { type Attribute, parseAttribute } from '../../content/attributes.ts';
import { type Banded, bandingFor } from '../../content/bands.ts';
import { parseRules, vocabularyOf } from '../../content/tables/abilities.ts';
import { parseTable } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { LIMITS } from '../../core/limits.ts';
import { same } from '../../core/same.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { Book } from './books.ts';
import { type Ability, abilityStore, attributeStore, settingsOf, weaponStore } from './entries.ts';

import { Shelf } from './shelf.ts';

/** A table with no bands of its own is read on those of the rules if it fits them, and else on the usual ones. */
export function onItsBands(
  book: Book,
  { table, bands }: Banded,
  options = settingsOf(book).rules?.options,
): Banded {
  const banding = bandingFor(book.ruleset);
  return banding.banded(table, bands, banding.inOptions(options), banding.usual);
}

export const weaponShelf = new Shelf<Banded>({
  kind: 'weapons',
  noun: 'a weapon',
  most: LIMITS.weapons,
  store: weaponStore,
  builtIn: (ruleset) =>
    Object.entries(tablesIn(builtIn(ruleset).schema.starterWeapons)).map(([name, table]) => [
      name,
      { table },
    ]),
  // The Lab edits every weapon on bands that all can share. Each goes back to its own if it can.
  check(book, { table, bands }, before) {
    const banding = bandingFor(book.ruleset);
    const weapon = banding.banded(parseTable(book.ruleset, table), bands);
    return banding.backOn(weapon, before && onItsBands(book, before).bands);
  },
  same: (book, first, second) =>
    bandingFor(book.ruleset).same(onItsBands(book, first), onItsBands(book, second)),
});

export const abilityShelf = new Shelf<Ability>({
  kind: 'abilities',
  noun: 'an ability',
  most: LIMITS.abilities,
  store: abilityStore,
  builtIn: (ruleset) =>
    Object.entries(vocabularyOf(ruleset).library).map(([name, rules]) => [name, { rules }]),
  check: ({ ruleset }, { rules }) => ({ rules: parseRules(ruleset, rules) }),
  same: ({ ruleset }, first, second) =>
    same(parseRules(ruleset, first.rules), parseRules(ruleset, second.rules)),
});

export const attributeShelf = new Shelf<Attribute>({
  kind: 'attributes',
  noun: 'a stat, a pool or a class',
  most: LIMITS.stats + LIMITS.pools + LIMITS.classes,
  keepsOrder: true,
  store: attributeStore,
  builtIn: () => [],
  check: ({ ruleset }, attribute) => parseAttribute(ruleset, attribute),
  same: ({ ruleset }, first, second) =>
    same(parseAttribute(ruleset, first), parseAttribute(ruleset, second)),
});

export const SHELVES = {
  weapons: weaponShelf,
  abilities: abilityShelf,
  attributes: attributeShelf,
};
