/** Abilities apart from any fight, as an armory holds them. */
import { readAbility } from '../../combat/abilities/read.ts';
import { abilitiesShape } from '../../combat/abilities/schema.ts';
import { testsOf, unwrap, type Vocabulary } from '../../combat/abilities/vocabulary.ts';
import { openCatalog } from '../../combat/scenario.ts';
import type { Abilities, Rule } from '../../core/ability.ts';
import { type CharacterKeys, characterKeysOf } from '../../core/character.ts';
import { restating, within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { foldName, resolveName } from '../../core/names.ts';
import { type AbilitiesHeld, checkNew } from '../../core/new-input.ts';
import type { Armory } from '../../core/scenario.ts';
import { parseShape } from '../../core/shapes.ts';
import { vocabularies } from '../../rulesets/index.ts';

/** A fighter or a weapon. */
export interface Bearer {
  readonly abilities?: readonly string[] | undefined;
}

export function vocabularyOf(ruleset: string): Vocabulary<unknown> {
  const games = vocabularies.map(({ game }) => game);
  return at(vocabularies, games.indexOf(resolveName('ruleset', ruleset, games)));
}

/**
 * Checks one ability under checked options. The abilities that it names are taken on trust,
 * as are its stats and pools unless `keys` are given.
 */
export function parseRules(
  ruleset: string,
  written: unknown,
  options?: unknown,
  keys?: CharacterKeys,
): Rule[] {
  const vocabulary = vocabularyOf(ruleset);
  const read = restating(
    (problem) => ({ ...problem, path: problem.path?.slice(1) ?? [] }),
    () => parseShape(abilitiesShape(vocabulary), { written }),
  );
  const loosest = vocabulary.loosestOptions;
  return readAbility(at(Object.values(read), 0), vocabulary, options ?? loosest, {
    resolve: (name) => name,
    keys,
  });
}

/** Checks an armory's own abilities, and that each one named by `weapons` is known. */
export function parseAbilities(
  ruleset: string,
  written: unknown,
  weapons: Armory<Bearer> = {},
  keys?: CharacterKeys,
): Abilities {
  const vocabulary = vocabularyOf(ruleset);
  const options = vocabulary.loosestOptions;
  const catalog = openCatalog(
    vocabulary,
    { abilities: written },
    { ...keys, options, trustsNames: !keys },
  );
  for (const [name, table] of Object.entries(weapons)) {
    within(['weapons', name], () => catalog.link(table));
  }
  const { abilities = {} } = catalog.definitions;
  const own = Object.keys(written ?? {}).map((name) => catalog.resolve(name));
  return Object.fromEntries(own.map((name) => [name, abilities[name] ?? []]));
}

/** One with the name of an earlier one takes its place, and keeps its spelling. */
export function mergeAbilities(...layers: readonly (Abilities | undefined)[]): Abilities {
  const merged = new Map<string, [string, readonly Rule[]]>();
  for (const [name, rules] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    merged.set(foldName(name), [merged.get(foldName(name))?.[0] ?? name, rules]);
  }
  return Object.fromEntries(merged.values());
}

/** The library's abilities, and then one's own. */
export const withLibrary = (ruleset: string, own: Abilities | undefined): Abilities =>
  mergeAbilities(vocabularyOf(ruleset).library, own);

export const namesOn = (bearers: readonly Bearer[]): string[] =>
  bearers.flatMap(({ abilities = [] }) => abilities);

/** The conditions that these rules give. */
export const givenBy = (rules: readonly Rule[]): string[] =>
  rules.flatMap(({ then }) => then.flatMap(({ give }) => give ?? []));

/** The abilities that another one gives. Nobody would choose to have one for good. */
export function conditionsAmong(known: Abilities): string[] {
  const given = Object.entries(known).flatMap(([name, rules]) =>
    givenBy(rules)
      .map(foldName)
      .filter((other) => other !== foldName(name)),
  );
  return Object.keys(known).filter((name) => given.includes(foldName(name)));
}

/** Every ability that these rules give, cure or test for. */
export const mentionedBy = (rules: readonly Rule[]): string[] => [
  ...givenBy(rules),
  ...rules.flatMap(({ then }) => then.flatMap(({ cure }) => cure ?? [])),
  ...rules.flatMap(testsOf).flatMap((given) => {
    const { test } = unwrap(given);
    if (typeof test === 'string') return [];
    return 'has' in test ? test.has : 'foeHas' in test ? test.foeHas : [];
  }),
];

/** The abilities named, and then all that those lead to. An unknown name is passed over. */
export function reachedFrom(
  names: readonly string[],
  known: Abilities,
  leadsTo: (rules: readonly Rule[]) => string[] = mentionedBy,
): Abilities {
  const entries = new Map(Object.entries(known).map((entry) => [foldName(entry[0]), entry]));
  const reached = new Set(names.map(foldName));
  for (const name of reached) {
    for (const next of leadsTo(entries.get(name)?.[1] ?? [])) reached.add(foldName(next));
  }
  return Object.fromEntries(
    [...reached].map((name) => entries.get(name)).filter((entry) => entry !== undefined),
  );
}

/** Those of one's own abilities that a file or a fight must hold, if it names these. */
export function definitionsFor(
  ruleset: string,
  own: Abilities | undefined,
  names: readonly string[],
): { abilities?: Abilities } {
  if (own === undefined || names.length === 0) return {};
  const needed = new Set(Object.keys(reachedFrom(names, withLibrary(ruleset, own))).map(foldName));
  const kept = Object.entries(own).filter(([name]) => needed.has(foldName(name)));
  return kept.length === 0 ? {} : { abilities: Object.fromEntries(kept) };
}

/** Refuses new abilities of one's own that break a law, alone or with those that are `stored`. */
export function checkNewAbilities(
  {
    ruleset,
    abilities,
    ...keys
  }: CharacterKeys & { readonly ruleset: string; readonly abilities?: Abilities | undefined },
  stored: Abilities = {},
): void {
  if (abilities === undefined) return;
  const inUse = (own: Abilities): AbilitiesHeld => ({
    ...characterKeysOf(keys),
    abilities: reachedFrom(Object.keys(own), withLibrary(ruleset, own)),
  });
  checkNew(vocabularyOf(ruleset), inUse(mergeAbilities(stored, abilities)), inUse(stored));
}
