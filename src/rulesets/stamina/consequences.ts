/** Follows a deed through the conditions and pools that it changes, however many lie on the way. */
import type { Moment } from '../../core/ability.ts';
import { groupBy } from '../../core/lists.ts';
import type { Deed } from './deeds.ts';
import { conditionKey, FOES, poolKey, whose } from './holders.ts';
import { type Bounds, signsOf, slopeOf, times } from './slopes.ts';
import { MISSES } from './worst-case.ts';

/** A deed that is done more, or less. "Own" is the side of the fighter whom a law protects. */
export interface Shift {
  readonly deed: Deed;
  /** The deed is a foe's. */
  readonly byFoe: boolean;
  /** What it adds comes to more, or what it takes away to less. */
  readonly rises: boolean;
  /** It would have happened, and now does not, or does in part. */
  readonly stopped: boolean;
}

/** A shift that comes of a change in a condition or a pool. */
export interface Consequence extends Shift {
  readonly cause: string;
  /** It is another ability's, and tests for a condition with `has` or `foeHas`. */
  readonly tested: boolean;
  /** The deed changes the very pool that it reads. */
  readonly circular: boolean;
}

/** Where a shift leads, and the names of what lies between. */
export interface Way {
  readonly end: Consequence;
  readonly through: readonly string[];
}

export const reachesOwn = ({ deed, byFoe }: Shift): boolean => deed.onFoes === byFoe;

/** A rise or a fall in a condition or a pool, on one side. */
const changeOf = (key: string, rises: boolean): string => `${rises ? '+' : '-'}${key}`;

const resultOf = (shift: Shift): string | undefined =>
  shift.deed.changes && changeOf(whose(shift.deed.changes.key, !reachesOwn(shift)), shift.rises);

/** The ways that a deed may shift, when whether it happens and its amount move by these slopes. */
export function shiftsOf(deed: Deed, byFoe: boolean, gate: Bounds, amount: Bounds): Shift[] {
  return signsOf(deed.amount).flatMap((sign) => {
    const moves = new Set([...signsOf(gate).map((opens) => opens * sign), ...signsOf(amount)]);
    return [...moves].map((move) => ({ deed, byFoe, rises: move > 0, stopped: move !== sign }));
  });
}

const turned = ({ least, most }: Bounds): Bounds => ({ least: -most, most: -least });

function consequencesOf(deed: Deed): Consequence[] {
  const { gate, amount, changes, onFoes } = deed;
  const inputs = [...new Set([...gate.slopes.keys(), ...amount.slopes.keys()])];
  return inputs.flatMap((read) => {
    const circular = changes !== undefined && read === whose(changes.key, onFoes);
    const [key, ofFoe] = [read.replace(FOES, ''), read.startsWith(FOES)];
    const tested = key.startsWith(conditionKey('')) && read !== conditionKey(deed.ability);
    const slopes = [slopeOf(gate, read), slopeOf(amount, read)] as const;
    return [false, true].flatMap((byFoe) =>
      [true, false].flatMap((rises) => {
        const cause = changeOf(whose(key, ofFoe !== byFoe), rises);
        const shifts = rises
          ? shiftsOf(deed, byFoe, ...slopes)
          : shiftsOf(deed, byFoe, turned(slopes[0]), turned(slopes[1]));
        return shifts.map((shift) => ({ ...shift, cause, tested, circular }));
      }),
    );
  });
}

/** Whoever has more of a pool has no less for using some up, unless much goes in mid-exchange. */
function leadsOn({ deed, circular }: Consequence): boolean {
  const { gate, amount, changes, onFoes, afterDamage } = deed;
  if (!circular || changes === undefined) return true;
  return afterDamage && slopeOf(times(gate, amount), whose(changes.key, onFoes)).least < -1;
}

const AFTER_A_HIT: readonly Moment[] = ['hit', 'struck', 'hurt', 'down'];

/**
 * Whether a deed's change can bear on one that reads it. What one rule spends, another cannot: but
 * unless both fire in one blow, that is a choice between them, as a cost in stamina is.
 */
function bearsOn(
  { deed, circular }: Shift & { circular?: boolean },
  { deed: next }: Shift,
): boolean {
  const [rule, other] = [deed.rule, next.rule];
  if (deed.key !== 'spend') {
    return (
      !circular || rule !== other || rule.then.indexOf(next.effect) > rule.then.indexOf(deed.effect)
    );
  }
  if (rule === other) return false;
  const isRival = Object.keys(other.spend ?? {}).some((pool) => pool in (rule.spend ?? {}));
  const share = (moments: readonly Moment[]): boolean =>
    moments.includes(rule.when) && moments.includes(other.when);
  return !isRival || share(AFTER_A_HIT) || share(MISSES);
}

export class Consequences {
  readonly #all: readonly Consequence[];
  /** Those that change a condition or a pool in their turn. */
  readonly #steps: readonly Consequence[];

  constructor(deeds: readonly Deed[]) {
    this.#all = deeds.flatMap(consequencesOf);
    this.#steps = this.#all.filter((one) => one.deed.changes && leadsOn(one));
  }

  /**
   * Makes a finder for one kind of consequence, by way of those that it `follows`. Given a shift, it
   * gives a way from that to such a consequence, or undefined if there is none.
   */
  finder(
    follows: (consequence: Consequence) => boolean,
    matches: (consequence: Consequence) => boolean,
  ): (shift: Shift) => Way | undefined {
    const unvisited = groupBy(this.#steps.filter(follows), resultOf);
    const next = new Map<Consequence, Consequence | undefined>();
    for (const end of this.#all.filter(matches)) next.set(end, undefined);
    // A map's iterator also visits the keys that are added on the way.
    for (const step of next.keys()) {
      const causes = unvisited.get(step.cause) ?? [];
      for (const cause of causes) {
        if (!next.has(cause) && bearsOn(cause, step)) next.set(cause, step);
      }
      unvisited.set(
        step.cause,
        causes.filter((cause) => !next.has(cause)),
      );
    }
    const starts = groupBy([...next.keys()], ({ cause }) => cause);
    return (shift) => {
      let end = starts.get(resultOf(shift) ?? '')?.find((start) => bearsOn(shift, start));
      if (end === undefined) return undefined;
      const names = [shift.deed.changes?.name];
      for (let step = next.get(end); step; step = next.get(end)) {
        names.push(end.deed.changes?.name);
        end = step;
      }
      if (end.cause.includes(poolKey(''))) names.push(end.deed.ability);
      return { end, through: names.filter((name) => name !== undefined) };
    };
  }
}

/** A way in words, to follow a comma. */
export function byWayOf({ through }: Way): string {
  const named = through.length > 3 ? [through[0], 'others', through.at(-1)] : through;
  return `by way of ${named.join(' and then ')}`;
}

/** What the holder does to its own foes is paid for, and is judged as its own rule. */
const isOwn = ({ deed, byFoe, cause }: Consequence): boolean =>
  !byFoe && !deed.onFoes && !cause.includes(FOES);

/** Makes a finder of the way from a deed, as it is done, to a consequence for whomever it reaches. */
export function ownWayFinder(
  all: Consequences,
  matches: (consequence: Consequence) => boolean,
): (deed: Deed) => Way | undefined {
  const find = all.finder(
    (step) => isOwn(step) && step.deed.key !== 'cure',
    (end) => isOwn(end) && matches(end),
  );
  return (deed) =>
    signsOf(deed.amount)
      .map((sign) => find({ deed, byFoe: deed.onFoes, rises: sign > 0, stopped: false }))
      .find(Boolean);
}
