/** Each side's front rank and back rank, and those who wait for a place in front. */
import type { Rank } from '../core/character.ts';
import { at } from '../core/lists.ts';
import type { Fight, Fighter, Move, Question, Request, WeaponDetails } from './fight.ts';
import { ask } from './requests.ts';
import { isDecided } from './status.ts';
import { fighterAt, isTogether } from './tasks.ts';
import { endTurn } from './turns.ts';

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

/** Whether one who stepped back would at once come forward again. */
function wouldReturn({ roster }: Fight, fighter: Fighter): boolean {
  const { friends } = fighter;
  if (friends.some((other) => other !== fighter && other.isInPlay && other.rank !== 'back'))
    return false;
  return (
    friends.filter(({ isInPlay }) => isInPlay).indexOf(fighter) < (roster.frontage ?? Infinity)
  );
}

/** Whether a fighter could change rank, were it its turn. */
export const canChangeRank = (fight: Fight, fighter: Fighter): boolean =>
  hasRanks(fight) && fighter.isInPlay && !(fighter.rank === 'front' && wouldReturn(fight, fighter));

const otherRank = ({ rank }: Fighter): Rank => (rank === 'front' ? 'back' : 'front');

/** Its target is the friend who steps back, if the front rank is full. */
const changeRank: Move = {
  offer(fight, fighter, options) {
    if (
      !canChangeRank(fight, fighter) ||
      fight.roster.rules.mayChangeRank?.(fight, fighter) === false
    )
      return;
    if (fighter.rank === 'front' || hasFreePlace(fight, fighter)) options.add();
    else for (const friend of frontOf(fighter)) options.add(friend);
  },
  pick: (_fight, fighter, friend) => ({
    kind: 'rank',
    rank: otherRank(fighter),
    target: friend === fighter ? null : friend.name,
  }),
  then(fight, fighter, friend) {
    setRank(fight, fighter, otherRank(fighter), true);
    if (friend !== fighter) setRank(fight, friend, 'back', true);
    fight.watcher?.acts?.(fighter.place, false);
    (fight.roster.rules.changedRank ?? endTurn)(fight, fighter);
  },
};

export const opensTurn = (question: Question | undefined): question is Question =>
  question !== undefined && (question.opensTurn ?? question.kind === 'turn');

const withChange = new WeakMap<Question, Question>();

/** In a fight with ranks, whoever is asked what to do with its turn may also change rank. */
export function withRanks(fight: Fight, request: Request): Request {
  const [question] = request.questions;
  if (!opensTurn(question) || request.reveal) return request;
  let wider = withChange.get(question);
  if (wider === undefined) {
    wider = { ...question, moves: [...question.moves, changeRank] };
    withChange.set(question, wider);
  }
  return ask(fighterAt(fight, at(request.fighters, 0)), wider);
}
