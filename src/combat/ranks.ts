/** Each side's front rank and back rank, and those who wait for a place in front. */
import type { Rank } from '../core/character.ts';
import type { Fight, Fighter, Move, Question, Request, WeaponDetails } from './fight.ts';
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

/** Those in play of one side, in the order listed. */
const sideOf = ({ fighters }: Fight, { side }: Fighter): Fighter[] =>
  fighters.filter((other) => other.side === side && other.isInPlay);

export const frontOf = (fight: Fight, fighter: Fighter): Fighter[] =>
  sideOf(fight, fighter).filter(isInFront);

export const hasFreePlace = (fight: Fight, fighter: Fighter): boolean =>
  frontOf(fight, fighter).length < (fight.roster.frontage ?? Infinity);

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

/** One who is out of play holds no place, and those who wait take the free ones. */
export function closeRanks(fight: Fight): void {
  const { roster, fighters } = fight;
  // Those who flee together do not first step into one another's places.
  if (!roster.isRanked || isTogether(fight)) return;
  const { frontage = Infinity } = roster;
  for (const fighter of fighters)
    if (!fighter.isInPlay && fighter.rank === 'front') fighter.rank = 'waiting';
  for (const places of roster.sides) {
    const side = places.map((place) => fighterAt(fight, place)).filter(({ isInPlay }) => isInPlay);
    const inLine = [...side.filter(isInFront), ...side.filter(({ rank }) => rank === 'waiting')];
    (inLine.length > 0 ? inLine : side.slice(0, frontage)).forEach((fighter, place) => {
      setRank(fight, fighter, place < frontage ? 'front' : 'waiting');
    });
  }
}

/** Whether one who stepped back would at once come forward again. */
function wouldReturn(fight: Fight, fighter: Fighter): boolean {
  const side = sideOf(fight, fighter);
  const isAlone = side.every((other) => other === fighter || other.rank === 'back');
  return isAlone && side.indexOf(fighter) < (fight.roster.frontage ?? Infinity);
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
    else for (const friend of frontOf(fight, fighter)) options.add(friend);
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
export function withRanks(request: Request): Request {
  const [question] = request.questions;
  if (!opensTurn(question) || request.isSecret) return request;
  const wider = withChange.get(question) ?? { ...question, moves: [...question.moves, changeRank] };
  withChange.set(question, wider);
  return { ...request, questions: [wider] };
}
