import type { Event, Game, Ruleset } from '../core/ruleset.ts';
import { atTable, type Happening } from './position.ts';
import { type Member, type Moment, memberNamed, membersAt } from './roster.ts';
import type { Knowledge } from './secrets.ts';
import { narrateTable } from './table-events.ts';

/** A happening, with the fighters that it names as they were when it happened. */
export interface CastHappening<G extends Game> {
  readonly happening: Happening<G>;
  /** Its `fighter`, then its `target`. */
  readonly cast: readonly Member[];
  /** If it names a winner, all who had been in the fight by then. */
  readonly everyone?: readonly Member[];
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

const winnerIn = (event: Event): string | undefined =>
  'winner' in event && typeof event.winner === 'string' ? event.winner : undefined;

export function cast<G extends Game>(
  happenings: readonly Happening<G>[],
  before: Moment,
  after: Moment,
): CastHappening<G>[] {
  // A step with many happenings names the same few fighters again and again.
  const members = new Map<string, Member | undefined>();
  const member = (name: string): Member | undefined => {
    if (!members.has(name))
      members.set(name, memberNamed(after, name) ?? memberNamed(before, name));
    return members.get(name);
  };
  return happenings.map((happening) => {
    const { fighter, target }: Event = happening.event;
    // A change of name tells of the fighter under both.
    const was =
      happening.source === 'table' && 'was' in happening.event ? happening.event.was : undefined;
    const named = [was, fighter, target].flatMap((name) =>
      name === undefined ? [] : (member(name) ?? []),
    );
    return winnerIn(happening.event) === undefined
      ? { happening, cast: named }
      : { happening, cast: named, everyone: membersAt(after) };
  });
}

/** How many lines a screen is given from each end of one step. */
const LINES_SHOWN = { first: 450, last: 50 };

/** Leaves out the middle of a very long step. Only lines that the viewer may read are counted. */
export function abridge<G extends Game>(
  { knowsOf }: Knowledge,
  happenings: readonly CastHappening<G>[],
): readonly CastHappening<G>[] {
  const { first, last } = LINES_SHOWN;
  if (happenings.length <= first + last) return happenings;
  const take = (from: readonly CastHappening<G>[], count: number): CastHappening<G>[] => {
    const known: CastHappening<G>[] = [];
    for (const one of from) if (one.cast.every(knowsOf) && known.push(one) === count) break;
    return known;
  };
  const opening = take(happenings, first + last + 1);
  if (opening.length <= first + last) return opening;
  const gap = { happening: atTable({ kind: 'abridged' }), cast: [] };
  return [...opening.slice(0, first), gap, ...take(happenings.toReversed(), last).reverse()];
}

/** Narrates happenings for one viewer. A line is left out if it names someone unknown to them. */
export function narrate<G extends Game>(
  ruleset: Ruleset<G>,
  { knowsOf, knowsHp, sideName }: Knowledge,
  happenings: readonly CastHappening<G>[],
): LogLine<G>[] {
  return happenings.flatMap(({ happening, cast: named, everyone = [] }): LogLine<G>[] => {
    const { quiet, tellsHp }: Event = happening.event;
    if (quiet || !named.every(knowsOf)) return [];
    const wounded = named.at(-1);
    const winner = winnerIn(happening.event);
    const censor = <E extends Event>(event: E): E => {
      if (winner !== undefined) return { ...event, winner: sideName(winner, everyone) };
      if (tellsHp && !named.slice(0, 1).every(knowsHp)) return { ...event, faces: [], total: null };
      const veiled = event.hp !== undefined && wounded !== undefined && !knowsHp(wounded);
      if (!veiled) return event;
      return { ...event, hp: null, ...('regained' in event && { regained: null }) };
    };
    if (happening.source === 'table') {
      const event = censor(happening.event);
      return [{ source: 'table', event, text: narrateTable(event) }];
    }
    const event = censor(happening.event);
    return [{ source: 'rules', event, text: ruleset.narrate(event) }];
  });
}
