import { canSee, canSeeHp } from '../core/fighters.ts';
import type { Event, Fighter, Game, Ruleset, Viewer } from '../core/ruleset.ts';
import type { Happening, Position } from './position.ts';
import { narrateTable } from './table-events.ts';

/** A happening, with the fighters that it names as they were when it happened. */
export interface CastHappening<G extends Game> {
  readonly happening: Happening<G>;
  /** Its `fighter`, then its `target`. */
  readonly cast: readonly Fighter[];
}

export type LogLine<G extends Game = Game> = Happening<G> & { readonly text: string };

/** What one step did, as one viewer may know it. */
export interface LogEntry<G extends Game = Game> {
  /** The step's number; 0 for the start of the fight. */
  readonly revision: number;
  /** Whether an undo has taken the step back. */
  readonly undone: boolean;
  readonly lines: readonly LogLine<G>[];
}

export function cast<G extends Game>(
  happenings: readonly Happening<G>[],
  before: Position<G>,
  after: Position<G>,
): CastHappening<G>[] {
  const find = (name: string | undefined, { state }: Position<G>): Fighter | undefined =>
    name === undefined ? undefined : state.fighters.find((fighter) => fighter.name === name);
  return happenings.map((happening) => {
    const { fighter, target }: Event = happening.event;
    const named = [fighter, target].flatMap(
      (name) => find(name, after) ?? find(name, before) ?? [],
    );
    return { happening, cast: named };
  });
}

/**
 * Narrates happenings for one viewer. A line is left out if it names a fighter that was hidden
 * from the viewer then, or is now.
 */
export function narrator<G extends Game>(
  ruleset: Ruleset<G>,
  viewer: Viewer,
  now: Position<G>,
): (happenings: readonly CastHappening<G>[]) => LogLine<G>[] {
  const unseen = new Set(
    now.state.fighters.filter((fighter) => !canSee(viewer, fighter)).map(({ name }) => name),
  );
  return (happenings) =>
    happenings.flatMap(({ happening, cast: named }): LogLine<G>[] => {
      if (named.some((fighter) => !canSee(viewer, fighter) || unseen.has(fighter.name))) return [];
      if (happening.source === 'table')
        return [{ ...happening, text: narrateTable(happening.event) }];
      const wounded = named.at(-1);
      const veiled = happening.event.hp !== undefined && wounded && !canSeeHp(viewer, wounded);
      const event = veiled ? { ...happening.event, hp: null } : happening.event;
      return [{ source: 'rules', event, text: ruleset.narrate(event) }];
    });
}
