import { type BotQuestion, type BotStep, nextBotStep } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { botViewer } from './table/sight.ts';
import { isInFight, stageOf, type Table } from './table/table.ts';

export interface BotAnswer {
  readonly option: number;
  /** Set if something else chose for a bot that was not ready in time. */
  readonly standIn?: true;
}

/** Where bots think, which is never on the thread that serves. */
export interface Bots {
  /** It always comes to a legal option in the end, and never rejects. */
  choose(match: Match, question: BotQuestion): Promise<BotAnswer>;
  close(): Promise<void>;
}

/** The next thing that a table does by itself: a bot's step, or a roll for a seat that has asked for that. */
export function dueAt(table: Table): BotStep | null {
  const rollFor = table.seating.seats
    .filter((seat) => seat.rollsItself && isInFight(table, seat) && stageOf(table) === 'fight')
    .map(({ fighter }) => fighter);
  return nextBotStep(table.match, { rollFor }, (fighter) => botViewer(table, fighter));
}

export const botsAreDue = (table: Table): boolean => dueAt(table) !== null;
