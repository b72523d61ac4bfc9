import { canSee } from '../core/fighters.ts';
import type { Fighter, Viewer } from '../core/ruleset.ts';

/** Tells which names may appear in a viewer's view. */
export interface Sight {
  sees(name: string | null): boolean;
  only(names: readonly string[]): readonly string[];
}

const FULL_SIGHT: Sight = { sees: () => true, only: (names) => names };

export function namesInSight(fighters: readonly Fighter[], viewer: Viewer): Sight {
  const unseen: (string | null)[] = [];
  for (const fighter of fighters) if (!canSee(viewer, fighter)) unseen.push(fighter.name);
  if (unseen.length === 0) return FULL_SIGHT;
  const sees = (name: string | null): boolean => !unseen.includes(name);
  return { sees, only: (names) => names.filter(sees) };
}
