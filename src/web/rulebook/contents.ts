/** A stored rulebook as the rest of Quillon takes it: by name, with the newest version of each thing. */
import rebalancedFile from '../../../armories/blood-rebalanced.yaml';
import { type Attributes, attributeKeysOf } from '../../content/attributes.ts';
import { type Banded, bandingFor } from '../../content/bands.ts';
import type { Copy, Original } from '../../content/newer-rules.ts';
import { definitionsIn, type Kind, type NameKind, namesIn } from '../../content/references.ts';
import { onSharedBands, overlaid, type Rulebook, scenarioOf } from '../../content/rulebook.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import { parseTables, type RulesetId } from '../../content/tables/armory.ts';
import type { Abilities } from '../../core/ability.ts';
import type { Values, Weapon } from '../../core/described.ts';
import { foldName, matchName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { type Book, type Rules, usualRules } from './books.ts';
import { registerOf, settingsOf } from './entries.ts';
import { abilityShelf, attributeShelf, onItsBands, SHELVES, weaponShelf } from './shelves.ts';

const rebalanced = parseTables(Object(rebalancedFile));

export const hasRebalanced = (ruleset: RulesetId): boolean => ruleset === rebalanced.ruleset;

export const rulesOf = (book: Book): Rules => settingsOf(book).rules ?? usualRules(book.ruleset);

/** What is to be tried in a rulebook, in place of what is saved. */
export interface Changes {
  readonly rules?: Rules | undefined;
  readonly weapons?: Readonly<Record<string, Banded>> | undefined;
  readonly abilities?: Abilities | undefined;
  readonly attributes?: Attributes | undefined;
}

export interface Contents extends Rulebook {
  readonly weapons: Armory<Weapon>;
  readonly abilities: Abilities;
}

/** A weapon as a rulebook with these options writes it: with its bands, if they are not the options'. */
function asWritten(book: Book, weapon: Banded, options: Rules['options']): Weapon {
  const { table, bands } = onItsBands(book, weapon, options);
  const declared = bandingFor(book.ruleset).inOptions(options);
  return bands && bands.join() !== declared?.join() ? { ...table, bands } : table;
}

/** All but its monsters, on which no score depends. */
export function contentsOf(book: Book, changes: Changes = {}): Contents {
  const { ruleset, name } = book;
  const {
    hp,
    traits,
    abilities: held,
    houseRules,
    edition,
    ...keys
  } = changes.rules ?? rulesOf(book);
  const own = overlaid(Object.fromEntries(weaponShelf.own(book)), changes.weapons);
  const weapons = overlaid<Weapon>(
    hasRebalanced(ruleset) && edition === 'rebalanced' ? rebalanced.weapons : {},
    Object.fromEntries(
      Object.entries(own).map(([name, weapon]) => [name, asWritten(book, weapon, keys.options)]),
    ),
  );
  const saved = abilityShelf.own(book).map(([name, { rules }]) => [name, rules] as const);
  const abilities = overlaid(Object.fromEntries(saved), changes.abilities);
  const attributes = attributeKeysOf({
    ...Object.fromEntries(attributeShelf.own(book)),
    ...changes.attributes,
  });
  const known = Object.keys(withLibrary(ruleset, abilities));
  // An earlier version may name an ability that has been deleted since. That now does nothing.
  const gone = namesIn({ weapons, abilities, ...attributes }, 'abilities').filter(
    (it) => !matchName(it, known),
  );
  // Rules from an address may have been made in another browser, with other abilities.
  const present = (names: readonly string[] = []): string[] =>
    names.flatMap((it) => matchName(abilityShelf.presentName(book, it), known) ?? []);
  return {
    ruleset,
    name,
    ...keys,
    baseline: {
      ...(hp !== usualRules(ruleset).hp && { hp }),
      ...traits,
      ...(present(held).length > 0 && { abilities: present(held) }),
    },
    houseRules: present(houseRules),
    ...attributes,
    weapons,
    abilities: gone.reduce((all, it) => overlaid(all, { [it]: [] }), abilities),
  };
}

/** The rulebook away from the Lab, where the rebalanced weapons count only once they are saved. */
export const contentsAtTable = (book: Book): Contents =>
  contentsOf(book, { rules: { ...rulesOf(book), edition: 'author' } });

/** The designer's own weapons that a fight with these options can use, each written on its bands. */
export function weaponsFitting(book: Book, options?: object): Armory<Weapon> {
  const banding = bandingFor(book.ruleset);
  const bands = banding.inOptions(options) ?? [];
  return Object.fromEntries(
    weaponShelf.own(book).flatMap(([name, weapon]) => {
      const table = banding.onBands(onItsBands(book, weapon), bands);
      return table ? [[name, table]] : [];
    }),
  );
}

/** The rules that a new fight starts with. Its bands are split only once a weapon needs that. */
export function begunUnder(book: Book, fighters: readonly object[]): Values {
  const bare = onSharedBands({ ...contentsAtTable(book), weapons: {} });
  const weapons = overlaid(bare.weapons, weaponsFitting(book, bare.options));
  return scenarioOf({ ...bare, weapons }, { fighters }, Object.keys(bare.weapons ?? {}));
}

type IdsByName = Readonly<Record<string, string>>;

/** For each thing that a copy defines, by folded name, its id in the rulebook. */
export type Ids = Readonly<Record<Kind, IdsByName>> & {
  readonly attributes?: IdsByName | undefined;
};

/** The ids `known` already, and for whatever else the copy now has, that of its namesake. */
export function idsIn(book: Book, copy: Copy, known?: Ids): Ids {
  const idsOf = (kind: NameKind): IdsByName => {
    const defined = new Set(definitionsIn(copy, kind).map(([name]) => foldName(name)));
    const present = [...registerOf(book, kind).ids].filter(([name]) => defined.has(name));
    return { ...Object.fromEntries(present), ...known?.[kind] };
  };
  return {
    weapons: idsOf('weapons'),
    abilities: idsOf('abilities'),
    attributes: idsOf('attributes'),
  };
}

/** What a copy is compared with. One that keeps no ids is matched by the names that things have had. */
export function originalOf(book: Book, ids?: Ids): Original {
  const renamesOf = (kind: NameKind): Map<string, string> => {
    const renames = SHELVES[kind].renames(book);
    for (const [old, id] of Object.entries(ids?.[kind] ?? {})) {
      const name = registerOf(book, kind).names.get(id);
      if (name !== undefined) renames.set(old, name);
    }
    return renames;
  };
  const renames = {
    weapons: renamesOf('weapons'),
    abilities: renamesOf('abilities'),
    attributes: renamesOf('attributes'),
  };
  return { ...contentsAtTable(book), renames };
}
