/** How a fight opens: how wide the place is, and who is caught off guard. */
import { matchName } from '../../core/names.ts';

/** The two keys, as a scenario or an encounter has them. */
export interface Opening {
  readonly frontage?: number | undefined;
  readonly surprised?: string | undefined;
}

export interface Placed {
  readonly side: string;
  readonly hidden?: unknown;
}

export const sidesAmong = (fighters: readonly Placed[]): string[] => [
  ...new Set(fighters.map(({ side }) => side)),
];

export interface Ambush {
  /** The sides that have nobody in sight. */
  readonly hidden: readonly string[];
  /** The others, any of which might be surprised. */
  readonly victims: readonly string[];
}

/**
 * The rules reveal a side that has nobody in sight, so hiding all of one gains it nothing. Whoever
 * does that means an ambush, and wants another side surprised. Null if there is nothing to suggest.
 */
export function ambushIn(fighters: readonly Placed[], { surprised }: Opening): Ambush | null {
  const victims = sidesAmong(fighters.filter(({ hidden }) => hidden !== true));
  const hidden = sidesAmong(fighters).filter((side) => !victims.includes(side));
  const isSprung = surprised !== undefined && matchName(surprised, victims) !== undefined;
  return hidden.length === 0 || victims.length === 0 || isSprung ? null : { hidden, victims };
}

/** The side that is named, if anybody is still on it. */
export const ifPresent = (
  side: string | undefined,
  fighters: readonly Placed[],
): string | undefined => (side === undefined ? undefined : matchName(side, sidesAmong(fighters)));

/** Such as `frontage 2` and `party surprised`. */
export const openingInBrief = ({ frontage, surprised }: Opening): string[] => [
  ...(frontage === undefined ? [] : [`frontage ${frontage}`]),
  ...(surprised === undefined ? [] : [`${surprised} surprised`]),
];
