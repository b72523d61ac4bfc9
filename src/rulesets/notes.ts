import { fighterNamed } from '../core/fighters.ts';
import type { Fighter, SeenFighter, Viewer } from '../core/ruleset.ts';

/** The fighters of a view, with their notes if it is the game master's. */
export function withNotes<Seen extends SeenFighter>(
  seen: readonly Seen[],
  fighters: readonly Fighter[],
  viewer: Viewer,
): readonly Seen[] {
  if (viewer.role !== 'gm' || fighters.every(({ notes }) => notes === undefined)) return seen;
  return seen.map((fighter) => {
    const { notes } = fighterNamed(fighters, fighter.name);
    return notes === undefined ? fighter : { ...fighter, notes };
  });
}
