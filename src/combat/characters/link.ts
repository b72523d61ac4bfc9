/** Spells what classes and characters name as the scenario does. */
import type { CharacterKeys, CharacterTraits, Level } from '../../core/character.ts';
import { refuse, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { foldName } from '../../core/names.ts';
import { type Armory, carry } from '../../core/scenario.ts';
import { spelt } from '../../core/shapes.ts';
import type { Catalog } from '../abilities/catalog.ts';
import { characterTraits } from './keys.ts';
import { poolTerms } from './pools.ts';
import { classesOf } from './settle.ts';

/** The keys of a sheet that make a character of it. A game's `own` keys are never among them. */
export const characterIn = (own: object, sheet: CharacterTraits): CharacterTraits =>
  Object.fromEntries(
    Object.entries(sheet).filter(
      ([key, value]) => key in characterTraits && !(key in own) && value !== undefined,
    ),
  );

export function linkClasses<Options>(
  { classes }: CharacterKeys,
  armory: Armory,
  catalog: Catalog<Options>,
): CharacterKeys['classes'] {
  const linked = (level: Level): Level => {
    const { weapons } = level;
    const carried = weapons && within(['weapons'], () => carry(weapons, armory));
    return { ...catalog.link(level), ...(carried && { weapons: carried.map(({ name }) => name) }) };
  };
  return (
    classes &&
    Object.fromEntries(
      Object.entries(classes).map(([name, levels]) => [
        name,
        levels.map((level, place) => within(['classes', name, place], () => linked(level))),
      ]),
    )
  );
}

/** An item that names an ability is spelt as that is. Two spellings of one item add up. */
function linkItems<Options>(
  items: CharacterTraits['items'] = {},
  catalog: Catalog<Options>,
): CharacterTraits['items'] {
  const all = new Map<string, [string, number]>();
  for (const [given, count] of Object.entries(items)) {
    const [name, had] = all.get(foldName(given)) ?? [
      within(['items', given], () => catalog.item(given)),
      0,
    ];
    all.set(foldName(given), [name, Math.min(LIMITS.pool, had + count)]);
  }
  return Object.fromEntries([...all.values()].filter(([, count]) => count > 0));
}

export function linkCharacter<Options>(
  sheet: CharacterTraits,
  keys: CharacterKeys,
  catalog: Catalog<Options>,
): CharacterTraits {
  const { stats, class: levels, pools, items } = sheet;
  const linked = {
    ...(stats && { stats: within(['stats'], () => spelt('stat', stats, keys.stats)) }),
    ...(levels && { class: classesOf(levels, keys) }),
    ...(pools && { pools: within(['pools'], () => spelt('pool', pools, keys.pools)) }),
    ...(items && { items: linkItems(items, catalog) }),
  };
  const vast = poolTerms(keys, linked).find(({ max }) => max > LIMITS.pool);
  if (vast)
    refuse([], `Its ${vast.name} comes to ${vast.max}, more than the limit of ${LIMITS.pool}.`);
  return linked;
}
