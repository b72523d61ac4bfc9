/** Whether a condition lasts long enough for any of its rules to fire. */
import type { Effect, Moment, Rule } from '../../core/ability.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Where its holder stands in the round as a condition is given. */
export interface Timing {
  /** Whether it is, or may be, in the middle of its turn. */
  readonly isActing: boolean;
  /** Whether another turn of its own begins in this round. Undefined if nobody can tell. */
  readonly hasTurnLeft: boolean | undefined;
}

export const ANY_TIMING: Timing = { isActing: true, hasTurnLeft: undefined };

/** The moments that come to a fighter in the course of its own turn, and in its foe's. */
const IN_ITS_TURN: readonly Moment[] = ['action', 'attack', 'hit', 'miss', 'kill', 'turn-end'];
const IN_A_FOES_TURN: readonly Moment[] = ['defense', 'attacked', 'struck', 'missed'];

/** `until` is the start of the holder's next turn. A marker has nothing to miss, so any span suits it. */
export function canAct(
  condition: readonly Rule[],
  { rounds = Infinity, until }: { rounds?: number | undefined; until?: 'turn' | undefined },
  { isActing, hasTurnLeft }: Timing,
): boolean {
  const getsTurn = until === undefined && (rounds > 1 || hasTurnLeft !== false);
  const comes = (when: Moment): boolean => {
    if (when === 'turn') return getsTurn;
    if (when === 'round-end') return until === undefined || hasTurnLeft !== true;
    // A condition given as the round ends may have no round left.
    return rounds > 0 && (!IN_ITS_TURN.includes(when) || isActing || getsTurn);
  };
  // A `start` rule is past, however long the condition lasts.
  const moments = condition.map(({ when }) => when).filter((when) => when !== 'start');
  return moments.length === 0 || moments.some(comes);
}

/** As `canAct`, for a condition that an effect gives at a moment: whether it can in any fight. */
export function canActAsGiven(
  vocabulary: Vocabulary<unknown>,
  condition: readonly Rule[],
  when: Moment,
  { to = 'self', rounds, until }: Effect,
): boolean {
  const reachesOwner = ['self', 'friend', 'friends'].includes(to);
  const isOwnersTurn = when === 'turn' || IN_ITS_TURN.includes(when);
  const isBetweenTurns = when === 'start' || when === 'round-end';
  const isActing = isOwnersTurn
    ? reachesOwner
    : !isBetweenTurns && !(to === 'self' && IN_A_FOES_TURN.includes(when));
  // Only where the initiative changes hands can a fighter have a second turn in one round.
  const hadItsTurn = to === 'self' && isOwnersTurn && !vocabulary.effects.seize;
  const endsWithRound = when === 'round-end';
  return canAct(
    condition,
    {
      rounds: rounds && rounds - Number(endsWithRound),
      until: until === 'turn' || (until && to === 'self') ? 'turn' : undefined,
    },
    { isActing, hasTurnLeft: hadItsTurn || (endsWithRound && rounds === 1) ? false : undefined },
  );
}
