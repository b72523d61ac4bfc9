import { Tinypool } from 'tinypool';
import { botNamed } from '../bots/named.ts';
import { type BotQuestion, nextBotStep } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { runInSlices } from './slices.ts';

/** Bots play for this long at most before what they have done is stored and shown. */
const SPELL_MS = 100;
/** More than one, so that a long solve does not hold up the bots of other tables. */
const MOST_THINKERS = 4;
const THINKER_IDLE_MS = 120_000;

export const botsAreDue = (match: Match): boolean => nextBotStep(match) !== null;

/** The question that the bots wait on, if it takes the solver to answer it. */
export function hardQuestion(match: Match): BotQuestion | null {
  const step = nextBotStep(match);
  return step?.kind === 'question' && step.bot === 'best' ? step : null;
}

/** Plays the bots that answer at once, for one spell. */
export const playSpell = (match: Match): Promise<void> => runInSlices(spell(match));

function* spell(match: Match): Generator<void, void> {
  const until = performance.now() + SPELL_MS;
  for (let step = nextBotStep(match); step !== null; step = nextBotStep(match)) {
    if (step.kind === 'chore') step.take();
    else if (step.bot === 'best') return;
    else {
      const option = botNamed(match.ruleset, step.bot).choose(step.view, step.ask, match.random);
      match.answer(step.request, { option }, { bot: true });
    }
    if (performance.now() > until) return;
    yield;
  }
}

export interface Thinkers {
  choose(question: BotQuestion): Promise<number>;
  close(): Promise<void>;
}

/** Worker threads for hard questions. None is started until one is asked. */
export function startThinkers(): Thinkers {
  const pool = new Tinypool({
    filename: new URL('./bots.worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: MOST_THINKERS,
    idleTimeout: THINKER_IDLE_MS,
  });
  return { choose: (question) => pool.run(question), close: () => pool.destroy() };
}
