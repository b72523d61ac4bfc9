import { parseAbilities } from '../../content/tables/abilities.ts';
import { foldName, numbered } from '../../core/names.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import { checkNewcomers } from '../../match/check-newcomers.ts';
import { type Draft, withBrought } from '../builder/draft.ts';
import { parseDraftFighter } from '../builder/draft-fighter.ts';
import type { Foes } from './foes.ts';

interface Entry {
  readonly name: string;
  readonly count?: unknown;
}

/** More of a group that is there already raise its count. An unlike namesake is numbered. */
export function joined<Fighter extends Entry>(
  fighters: readonly Fighter[],
  newcomer: Fighter,
): Fighter[] {
  for (let number = 1; ; number++) {
    const named = { ...newcomer, name: numbered(newcomer.name, number) };
    const twin = fighters.find(({ name }) => foldName(name) === foldName(named.name));
    if (twin === undefined) return [...fighters, named];
    if (same({ ...twin, count: 0 }, { ...named, count: 0 })) {
      const count = Number(twin.count ?? 1) + Number(named.count ?? 1);
      return fighters.map((fighter) => (fighter === twin ? { ...twin, count } : fighter));
    }
  }
}

/** The draft with these monsters on `side`. Throws an InputError if its rules have no place for one. */
export function withFoes(ruleset: Ruleset, draft: Draft, side: string, foes: Foes): Draft {
  const abilities = parseAbilities(ruleset.id, { ...draft.abilities, ...foes.abilities });
  const weapons = { ...draft.weapons, ...foes.weapons };
  const defining = { ...draft, ...(Object.keys(abilities).length > 0 && { abilities }), weapons };
  const ready = withBrought(defining, foes);
  checkNewcomers(ruleset, ready, foes.fighters);
  const newcomers = foes.fighters.map((monster) =>
    parseDraftFighter({ ...(!('class' in monster) && { weapons: [] }), ...monster, side }),
  );
  return { ...ready, fighters: newcomers.reduce<Draft['fighters']>(joined, draft.fighters) };
}
