/** Each side's front rank and back rank, and those who wait for a place in front. */
import type { Rank } from '../core/character.ts';
import type { Fight, Fighter, WeaponDetails } from './fight.ts';
import { isDecided } from './status.ts';
import { isTogether } from './tasks.ts';

/** As much of a weapon or a monster's blow as ranks care about. */
export type Range = Pick<WeaponDetails, 'ranged' | 'reach'>;

/** Whether the fight has ranks, for all that anybody in sight can tell. */
export const hasRanks = ({ roster, fighters }: Fight): boolean =>
  roster.isRanked &&
  (roster.frontage !== undefined ||
    fighters.some(
      (one) => !one.isHidden && (one.profile.rank !== undefined || one.rank === 'back'),
    ));

export const isInFront = (fighter: Fighter): boolean =>
  fighter.isInPlay && fighter.rank === 'front';

export const frontOf = ({ friends }: Fighter): Fighter[] => friends.filter(isInFront);

export const hasFreePlace = ({ roster: { frontage } }: Fight, fighter: Fighter): boolean =>
  frontage === undefined || frontOf(fighter).length < frontage;

/** Whether a fighter's rank lets it attack with something. A hidden one takes its place as it attacks. */
export function canStrike(fight: Fight, fighter: Fighter, { ranged, reach }: Range): boolean {
  if (!fight.roster.isRanked || ranged || reach) return true;
  return fighter.isHidden
    ? fighter.rank !== 'back' && hasFreePlace(fight, fighter)
    : fighter.rank === 'front';
}

export function setRank(
  fight: Fight,
  fighter: Fighter,
  rank: Rank | 'waiting',
  chosen = false,
): void {
  if (fighter.rank === rank) return;
  fighter.rank = rank;
  fight.shaken = true;
  // The first places are taken before anything is told.
  if (fight.tell && (chosen || (fight.round > 0 && hasRanks(fight) && !isDecided(fight))))
    fight.tell({ kind: 'rank', fighter: fighter.name, rank });
}

/** The back rank comes forward only if nobody else is left. */
const COMING_FORWARD = ['waiting', 'back'] as const;

/** One who is out of play holds no place, and those who wait take the free ones. */
export function closeRanks(fight: Fight): void {
  const { roster, fighters } = fight;
  if (!roster.isRanked) return;
  for (const fighter of fighters)
    if (fighter.rank === 'front' && !fighter.isInPlay) fighter.rank = 'waiting';
  // Those who flee together do not first step into one another's places.
  if (isTogether(fight)) return;
  for (const fighter of fighters)
    if (fighter === fighter.friends[0]) closeSide(fight, fighter.friends);
}

function closeSide(fight: Fight, side: readonly Fighter[]): void {
  const { frontage = Infinity } = fight.roster;
  let inLine = 0;
  for (const fighter of side) {
    if (fighter.rank === 'front' && ++inLine > frontage) setRank(fight, fighter, 'waiting');
  }
  for (const rank of inLine < frontage ? COMING_FORWARD : []) {
    for (const fighter of side) {
      if (fighter.rank === rank && fighter.isInPlay && ++inLine <= frontage)
        setRank(fight, fighter, 'front');
    }
    if (inLine > 0) return;
  }
}
