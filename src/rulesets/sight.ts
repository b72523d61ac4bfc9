import { canSee, canSeeHp } from '../core/fighters.ts';
import type { Fighter, Viewer } from '../core/ruleset.ts';

/** Whether a name may appear in a viewer's view. */
export type Sees = (name: string | null) => boolean;

/** What a viewer sees of a fight's fighters. */
export interface Sight<Seen> {
  readonly fighters: readonly Seen[];
  readonly sees: Sees;
  only(names: readonly string[]): readonly string[];
}

const seesAll: Sees = () => true;
const allNames = (names: readonly string[]): readonly string[] => names;

function seesEverything(viewer: Viewer, fighters: readonly Fighter[]): boolean {
  if (viewer.role === 'gm') return true;
  if (viewer.hpHiddenSides?.length) return false;
  return fighters.every((fighter) => canSee(viewer, fighter));
}

/** Builds a ruleset's sight from the way that it shows one fighter. */
export function defineSight<F extends Fighter, Seen>(
  see: (fighter: F, showHp: boolean, sees: Sees) => Seen,
): (fighters: readonly F[], viewer: Viewer) => Sight<Seen> {
  // Bots ask for a view at every pick, and a step changes a fighter or two at most. So the latest
  // sight with nothing concealed is kept, and the next shares whatever has not changed.
  let latestFighters: readonly F[] = [];
  let latest: Sight<Seen> = { fighters: [], sees: seesAll, only: allNames };

  function fullSight(fighters: readonly F[]): Sight<Seen> {
    if (fighters === latestFighters) return latest;
    const seen = fighters.map((fighter, place) => {
      const same = fighter === latestFighters[place] ? latest.fighters[place] : undefined;
      return same ?? see(fighter, true, seesAll);
    });
    latestFighters = fighters;
    latest = { fighters: seen, sees: seesAll, only: allNames };
    return latest;
  }

  function partialSight(fighters: readonly F[], viewer: Viewer): Sight<Seen> {
    const unseen = new Set<string | null>();
    for (const fighter of fighters) if (!canSee(viewer, fighter)) unseen.add(fighter.name);
    const sees: Sees = (name) => !unseen.has(name);
    const seen: Seen[] = [];
    for (const fighter of fighters) {
      if (canSee(viewer, fighter)) seen.push(see(fighter, canSeeHp(viewer, fighter), sees));
    }
    return { fighters: seen, sees, only: (names) => names.filter(sees) };
  }

  return (fighters, viewer) =>
    seesEverything(viewer, fighters) ? fullSight(fighters) : partialSight(fighters, viewer);
}
