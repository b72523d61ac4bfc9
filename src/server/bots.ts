import { type BotQuestion, nextBotStep } from '../bots/play.ts';
import type { Match } from '../match/match.ts';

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

export const botsAreDue = (match: Match): boolean => nextBotStep(match) !== null;
