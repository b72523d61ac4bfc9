import { botNamed } from '../bots/named.ts';
import { type BotQuestion, type BotStep, nextBotStep } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { isFull } from './memory.ts';
import { runInSlices } from './slices.ts';
import { botViewer } from './table/sight.ts';
import type { Table } from './table/table.ts';

/** Bots play for this long at most before what they have done is stored and shown. */
const BATCH_MS = 100;

export const botsAreDue = (match: Match): boolean => nextBotStep(match) !== null;

const nextStep = (table: Table): BotStep | null =>
  nextBotStep(table.match, {}, (fighter) => botViewer(table, fighter));

/** The question that the bots wait on, if it takes the solver to answer it. */
export function hardQuestion(table: Table): BotQuestion | null {
  const step = nextStep(table);
  return step?.kind === 'question' && step.bot === 'best' ? step : null;
}

/** Plays the bots that answer at once, for one batch. */
export const playBatch = (table: Table): Promise<void> => runInSlices(batch(table));

function* batch(table: Table): Generator<void, void> {
  const { match } = table;
  const until = performance.now() + BATCH_MS;
  for (let step = nextStep(table); step !== null; step = nextStep(table)) {
    if (isFull(match)) match.callOff();
    else if (step.kind === 'chore') step.take();
    else if (step.bot === 'best') return;
    else {
      const option = botNamed(match.ruleset, step.bot).choose(step.view, step.ask, match.random);
      match.answer(step.request, { option }, { bot: true });
    }
    if (performance.now() > until) return;
    yield;
  }
}
