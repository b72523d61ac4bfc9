import { numbered } from '../../core/names.ts';
import { same } from '../../core/same.ts';
import { idOf, renamed, type SavedMonster } from '../rulebook/monsters.ts';

export interface Arrival {
  /** Under the name that it will have. */
  readonly saved: SavedMonster;
  /** `namesake`: the bestiary has a different monster of the name that it came with. */
  readonly standing: 'new' | 'known' | 'namesake';
}

/** Where monsters go in a bestiary. Unless told to `replace`, a second Goblin is `Goblin (2)`. */
export function arrivals(
  incoming: readonly SavedMonster[],
  bestiary: ReadonlyMap<string, SavedMonster>,
  replace: boolean,
): Arrival[] {
  const claimed = new Set<string>();
  return incoming.map((given) => {
    const standing = bestiary.has(idOf(given)) ? 'namesake' : 'new';
    for (let number = 1; ; number++) {
      const saved = renamed(given, numbered(given.monster.name, number));
      const id = idOf(saved);
      const held = bestiary.get(id);
      const known = same(held?.monster, saved.monster);
      if (claimed.has(id) || (held && !known && !(replace && number === 1))) continue;
      claimed.add(id);
      return { saved, standing: known ? 'known' : standing };
    }
  });
}
