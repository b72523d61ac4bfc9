import { canSee, canSeeHp } from '../core/fighters.ts';
import type { Viewer } from '../core/ruleset.ts';
import { type Member, type Moment, membersAt } from './roster.ts';

/** Stands for a winner whose name would give a hidden fighter away. Null would mean a draw. */
const UNSEEN_SIDE = 'an unseen side';

/** What one viewer may know, at one moment, of fighters as they are or once were. */
export interface Knowledge {
  /** False for a fighter that was hidden then, or is now, or was when it left. */
  knowsOf(member: Member): boolean;
  knowsHp(member: Member): boolean;
  /** A side is named only to a viewer who knows of one of its fighters. */
  sideName(side: string, members: readonly Member[]): string;
}

const keyOf = ({ fighter, arrival }: Member): string => `${arrival} ${fighter.name}`;

export function knowledgeOf(viewer: Viewer, now: Moment): Knowledge {
  const stranger: Viewer = viewer.role === 'gm' ? viewer : { ...viewer, fighters: [] };
  // A viewer plays the fighter that bears a name now, and none that bore it before.
  const viewerOf = ({ fighter, arrival }: Member): Viewer =>
    (now.roster.arrivals.get(fighter.name) ?? arrival) === arrival ? viewer : stranger;
  const sees = (member: Member): boolean => canSee(viewerOf(member), member.fighter);
  const unseen = new Set(membersAt(now).flatMap((member) => (sees(member) ? [] : keyOf(member))));
  const knowsOf = (member: Member): boolean => sees(member) && !unseen.has(keyOf(member));
  return {
    knowsOf,
    knowsHp: (member) => canSeeHp(viewerOf(member), member.fighter),
    sideName(side, members) {
      const own = members.filter(({ fighter }) => fighter.side === side);
      return own.length === 0 || own.some(knowsOf) ? side : UNSEEN_SIDE;
    },
  };
}
