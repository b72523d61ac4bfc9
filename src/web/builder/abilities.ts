import { definitionsFor, mergeAbilities, withLibrary } from '../../content/tables/abilities.ts';
import type { Abilities } from '../../core/ability.ts';
import { matchName } from '../../core/names.ts';
import { openBook } from '../rulebook/books.ts';
import { contentsAtTable } from '../rulebook/contents.ts';

export const savedAnd = (ruleset: string, own: Abilities | undefined): Abilities =>
  mergeAbilities(contentsAtTable(openBook(ruleset)).abilities, own);

/** All on offer, by name: the library's, the open rulebook's, and over those the fight's own. */
export const abilitiesFor = (ruleset: string, own: Abilities | undefined): Abilities =>
  Object.fromEntries(
    Object.entries(withLibrary(ruleset, savedAnd(ruleset, own))).sort(([first], [second]) =>
      first.localeCompare(second),
    ),
  );

/** The saved abilities that these names lead to, and that a fight with `own` lacks. */
export function abilitiesBrought(
  ruleset: string,
  names: readonly string[],
  own: Abilities | undefined,
): Abilities | undefined {
  const { abilities = {} } = definitionsFor(ruleset, savedAnd(ruleset, own), names);
  const known = Object.keys(own ?? {});
  const brought = Object.entries(abilities).filter(([name]) => !matchName(name, known));
  return brought.length === 0 ? undefined : Object.fromEntries(brought);
}

/** A fight's own abilities, once it names these as well. */
export function withBrought(
  ruleset: string,
  names: readonly string[],
  own: Abilities | undefined,
): Abilities | undefined {
  const brought = abilitiesBrought(ruleset, names, own);
  return brought ? { ...own, ...brought } : own;
}
