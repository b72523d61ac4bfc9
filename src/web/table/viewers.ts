import { GM } from '../../core/fighters.ts';
import type { Viewer } from '../../core/ruleset.ts';
import type { Match } from '../../match/match.ts';
import { onlooker } from '../../match/party.ts';
import type { TableSession } from './session.ts';

/** Whether this is a game master's screen that is keeping its secrets from the players. */
export const isConcealed = ({ showHidden }: TableSession): boolean => showHidden?.value === false;

/** Whose eyes a game master's screen is drawn for. `match` is the session's fight, or a copy. */
export const screenViewer = (session: TableSession, match: Match): Viewer =>
  isConcealed(session) ? onlooker(match, session.hideHp.value) : GM;
