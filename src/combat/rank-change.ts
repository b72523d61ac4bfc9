/** The change of rank, which is one more thing that a fighter may do with its turn. */
import type { Rank } from '../core/character.ts';
import { at } from '../core/lists.ts';
import type { Fight, Fighter, Move, Question, Request } from './fight.ts';
import { frontOf, hasFreePlace, hasRanks, setRank } from './ranks.ts';
import { ask } from './requests.ts';
import { fighterAt } from './tasks.ts';
import { endTurn } from './turns.ts';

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
