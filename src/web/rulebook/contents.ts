/** A stored rulebook as the rest of Quillon takes it: by name, with the newest version of each thing. */
import rebalancedFile from '../../../armories/blood-rebalanced.yaml';
import { type Banded, bandingFor } from '../../content/bands.ts';
import type { Original } from '../../content/newer-rules.ts';
import { namesIn } from '../../content/references.ts';
import { onSharedBands, overlaid, type Rulebook, scenarioOf } from '../../content/rulebook.ts';
import { withLibrary } from '../../content/tables/abilities.ts';
import { parseTables, type RulesetId } from '../../content/tables/armory.ts';
import type { Abilities } from '../../core/ability.ts';
import type { Values, Weapon } from '../../core/described.ts';
import { matchName } from '../../core/names.ts';
import type { Armory } from '../../core/scenario.ts';
import { type Book, type Rules, usualRules } from './books.ts';
import { settingsOf } from './entries.ts';
import { abilityShelf, onItsBands, weaponShelf } from './shelves.ts';

const rebalanced = parseTables(Object(rebalancedFile));

export const hasRebalanced = (ruleset: RulesetId): boolean => ruleset === rebalanced.ruleset;

export const rulesOf = (book: Book): Rules => settingsOf(book).rules ?? usualRules(book.ruleset);

/** What is to be tried in a rulebook, in place of what is saved. */
export interface Changes {
  readonly rules?: Rules | undefined;
  readonly weapons?: Readonly<Record<string, Banded>> | undefined;
  readonly abilities?: Abilities | undefined;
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
  const known = Object.keys(withLibrary(ruleset, abilities));
  // An earlier version may name an ability that has been deleted since. That now does nothing.
  const gone = namesIn({ weapons, abilities }, 'abilities').filter((it) => !matchName(it, known));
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

/** What a campaign's copy, or the builder's, is compared with. */
export const originalOf = (book: Book): Original => ({
  ...contentsAtTable(book),
  renames: { weapons: weaponShelf.renames(book), abilities: abilityShelf.renames(book) },
});
