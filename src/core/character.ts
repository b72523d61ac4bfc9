/** Stats, pools and classes as a scenario holds them. `combat/characters/` reads and applies them. */
import type { Amount, Refill } from './ability.ts';
import { InputError, makePath, type Problem, refuse, restating } from './errors.ts';

type Values = Readonly<Record<string, unknown>>;

/** A number for each of some names. */
export type Numbers = Readonly<Record<string, number>>;

/** A number that rises and falls. Every fighter has each, unless its `max` comes to 0. */
export interface Pool {
  readonly max: Amount;
  readonly start: 'full' | 'empty';
  readonly refill: Refill;
}

/** What one level adds. Its other keys are those of a sheet's numbers, such as `hp`. */
export interface Level extends Values {
  readonly stats?: Numbers | undefined;
  readonly abilities?: readonly string[] | undefined;
  /** Only the first level may name any. */
  readonly weapons?: readonly string[] | undefined;
}

/** The keys of a scenario that make characters of its fighters. */
export interface CharacterKeys {
  /** The usual value of each. */
  readonly stats?: Numbers | undefined;
  readonly pools?: Readonly<Record<string, Pool>> | undefined;
  readonly classes?: Readonly<Record<string, readonly Level[]>> | undefined;
  /** The sheet that every fighter starts from. */
  readonly baseline?: Values | undefined;
}

export type Rank = 'front' | 'back';

/** The keys of a sheet that make a character of its fighter. */
export interface CharacterTraits {
  /** Those that may differ from the usual. */
  readonly stats?: Numbers | undefined;
  /** Its levels in each class. */
  readonly class?: Numbers | undefined;
  /** What it has now, in each pool that is not at its start. */
  readonly pools?: Numbers | undefined;
  readonly items?: Numbers | undefined;
  readonly rank?: Rank | undefined;
  /**
   * Marks a sheet as *settled*: its baseline, levels and amounts are worked into its numbers, and
   * never are again. It holds what those keys were before, and null for one that was left out.
   */
  readonly written?: Values | undefined;
}

export interface SeenPool {
  readonly name: string;
  readonly now: number;
  readonly max: number;
}

/** Those of its keys that something has. */
export const characterKeysOf = ({
  stats,
  pools,
  classes,
  baseline,
}: CharacterKeys): CharacterKeys => ({
  ...(stats && { stats }),
  ...(pools && { pools }),
  ...(classes && { classes }),
  ...(baseline && { baseline }),
});

/** These tell one fighter from another, so no baseline may set them. */
const PERSONAL_KEYS = ['name', 'side', 'count', 'bot', 'hidden', 'maxHp', 'id', 'written'];

export function checkBaseline(baseline: Values = {}): void {
  const personal = PERSONAL_KEYS.find((key) => key in baseline);
  if (personal) refuse(['baseline', personal], `The baseline cannot set "${personal}".`);
}

/** A fighter's own keys replace the baseline's, but abilities add up. It takes none that is `barred`. */
export function fromBaseline(
  baseline: Values,
  entry: Values,
  barred: readonly string[] = [],
): Values {
  const given = Object.entries(entry).filter(([, value]) => value !== undefined);
  const inherited = Object.entries(baseline).filter(([key]) => !barred.includes(key));
  const sheet = Object.fromEntries([...inherited, ...given]);
  if (baseline.abilities === undefined) return sheet;
  return { ...sheet, abilities: [baseline.abilities ?? [], entry.abilities ?? []].flat() };
}

/** A problem with a key that a fighter took from the baseline is placed there, and told once. */
export function blamingBaseline<Result>(
  baseline: Values,
  written: readonly unknown[],
  work: () => Result,
): Result {
  const placed = (problem: Problem): Problem => {
    const [list, index, key, ...rest] = problem.path ?? [];
    if (list !== 'fighters' || key === undefined || !Object.hasOwn(baseline, key)) return problem;
    const isOwn = Object(written[Number(index)])[key] !== undefined;
    return isOwn ? problem : { ...problem, path: ['baseline', key, ...rest] };
  };
  try {
    return restating(placed, work);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const told = error.problems.map(
      (one) => [makePath(one.path ?? []) + one.message, one] as const,
    );
    throw new InputError([...new Map(told).values()]);
  }
}
