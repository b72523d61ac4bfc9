import { type Bands, bandedIn, bandingFor } from '../../content/bands.ts';
import { onOwnBands, onSharedBands } from '../../content/rulebook.ts';
import { definitionsFor, namesOn } from '../../content/tables/abilities.ts';
import { byRuleset, type RulesetId } from '../../content/tables/armory.ts';
import { tablesIn } from '../../core/described.ts';
import { matchName } from '../../core/names.ts';
import { toolsFor } from '../../lab/workbench/games.ts';
import type { Terms, Yardstick } from '../../lab/workbench/jobs.ts';
import { builtIn } from '../../rulesets/index.ts';
import type { Book, Measure, Rules } from '../rulebook/books.ts';
import { type Changes, type Contents, contentsOf, rulesOf } from '../rulebook/contents.ts';
import { fightIn } from '../rulebook/encounters.ts';
import { settingsOf } from '../rulebook/entries.ts';
import { weaponShelf } from '../rulebook/shelves.ts';
import { encounterNamed, groupsIn } from './encounters/catalogue.ts';
import { type ArmoryEntry, entryNamed, namesOf } from './entries.ts';

/** Duels among all weapons grow as their square, so past this the starters are the default. */
export const MOST_IN_A_ROUND_ROBIN = byRuleset((id) => (toolsFor(id).slow ? 10 : 40));

export const starters = byRuleset((id) => tablesIn(builtIn(id).schema.starterWeapons));

/** A rulebook as every screen of the Lab works with it. */
export interface Workspace {
  readonly book: Book;
  readonly ruleset: RulesetId;
  readonly rules: Rules;
  readonly contents: Contents;
  /** Those of the rules, split wherever a weapon needs it. The terms' weapons are written on them. */
  readonly bands: Bands;
  readonly terms: Terms;
  /** The starter weapons and then the designer's own, which replace any of the same name. */
  readonly entries: readonly ArmoryEntry[];
  /** The entries, less any weapon that cannot be written on these bands. */
  readonly usable: readonly ArmoryEntry[];
  readonly measure: Measure;
  readonly yardstick: Yardstick;
}

export interface ScreenProps {
  readonly workspace: Workspace;
  readonly query: URLSearchParams;
}

export function workspaceOf(book: Book, changes: Changes = {}): Workspace {
  const { ruleset } = book;
  const banding = bandingFor(ruleset);
  const contents = contentsOf(book, changes);
  const terms = onSharedBands(contents);
  const bands = banding.inOptions(terms.options) ?? banding.usual;
  const starterNames = Object.keys(starters[ruleset]);
  const ownNames = Object.keys(contents.weapons);
  const others = ownNames.filter((name) => !matchName(name, starterNames));
  const all = [...starterNames, ...others].map((name) => {
    const spelt = matchName(name, ownNames) ?? name;
    const [own, starter] = [contents.weapons[spelt], starters[ruleset][name]];
    const shared = terms.weapons?.[spelt] ?? (own ? undefined : starter);
    const isStarter = starterNames.includes(name);
    const origin = weaponShelf.isOwn(book, name)
      ? isStarter
        ? 'changed'
        : 'own'
      : own
        ? 'rebalanced'
        : 'starter';
    const weapon = shared ? banding.banded(shared, bands) : bandedIn(banding, own ?? {});
    return { entry: { name, origin, ...weapon } satisfies ArmoryEntry, fits: shared !== undefined };
  });
  const usable = all.flatMap(({ entry, fits }) => (fits ? entry : []));
  const chosen = settingsOf(book).measure;
  // An encounter that was the yardstick may since have been deleted.
  const isGone = chosen?.kind === 'encounter' && !encounterNamed(book, chosen.name);
  const measure = chosen && !isGone ? chosen : usualMeasure(ruleset, usable.length);
  return {
    book,
    ruleset,
    rules: changes.rules ?? rulesOf(book),
    contents,
    bands,
    terms,
    entries: all.map(({ entry }) => entry),
    usable,
    measure,
    yardstick: yardstickOf({ book, contents, usable }, measure),
  };
}

/** How weapons are scored until the designer chooses. */
export const usualMeasure = (ruleset: RulesetId, weapons: number): Measure => ({
  kind: weapons > MOST_IN_A_ROUND_ROBIN[ruleset] ? 'starters' : 'all',
});

export function yardstickOf(
  workspace: Pick<Workspace, 'book' | 'contents' | 'usable'>,
  measure: Measure,
): Yardstick {
  const { book } = workspace;
  const duels = (names: readonly string[]): Yardstick => ({
    kind: 'duels',
    opponents: namesOf(weaponsNamed(workspace, names)),
  });
  switch (measure.kind) {
    case 'all':
      return { kind: 'duels' };
    case 'starters':
      return duels(Object.keys(starters[book.ruleset]));
    case 'chosen':
      return duels(measure.weapons);
    case 'encounter': {
      const encounter = encounterNamed(book, measure.name);
      const scenario = encounter && fightIn(workspace, encounter);
      const groups = namesOf(groupsIn(scenario));
      const wielder = groups.find((name) => name === measure.wielder) ?? groups[0];
      return { kind: 'encounter', scenario, wielder, sharesWeapons: true };
    }
  }
}

/** The usable weapons among some names, which may be from an address that is older than a rename. */
export const weaponsNamed = (
  { book, usable }: Pick<Workspace, 'book' | 'usable'>,
  names: readonly string[],
): ArmoryEntry[] =>
  names.flatMap((name) => entryNamed(usable, weaponShelf.presentName(book, name)) ?? []);

/**
 * Some weapons and abilities as a file or a link gives them: on their own bands, and with every
 * ability of the designer's that they name.
 */
export function armoryFrom(
  { ruleset, contents }: Workspace,
  weapons: readonly ArmoryEntry[],
  abilities: readonly string[] = [],
): Contents {
  const written = namesOf(weapons).map((name) => [
    name,
    contents.weapons[matchName(name, Object.keys(contents.weapons)) ?? ''] ??
      starters[ruleset][name],
  ]);
  const armory = onOwnBands({ ...contents, weapons: Object.fromEntries(written) });
  const named = [...abilities, ...namesOn(Object.values(armory.weapons))];
  return {
    ...armory,
    abilities: definitionsFor(ruleset, contents.abilities, named).abilities ?? {},
  };
}
