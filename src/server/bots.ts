import { Tinypool } from 'tinypool';
import { botNamed } from '../bots/named.ts';
import { type BotQuestion, type BotStep, nextBotStep } from '../bots/play.ts';
import type { Match } from '../match/match.ts';
import { runInSlices } from './slices.ts';
import { botViewer } from './table/sight.ts';
import type { Table } from './table/table.ts';

/** Bots play for this long at most before what they have done is stored and shown. */
const BATCH_MS = 100;
/** More than one, so that a long solve does not hold up the bots of other tables. */
const MOST_WORKERS = 4;
const WORKER_IDLE_MS = 120_000;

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

export interface BotWorkers {
  choose(question: BotQuestion): Promise<number>;
  close(): Promise<void>;
}

/** Worker threads for hard questions. None is started until one is asked. */
export function startBotWorkers(modules: readonly string[] = []): BotWorkers {
  const pool = new Tinypool({
    filename: new URL('./bots.worker.js', import.meta.url).href,
    workerData: modules,
    minThreads: 0,
    maxThreads: MOST_WORKERS,
    idleTimeout: WORKER_IDLE_MS,
  });
  return { choose: (question) => pool.run(question), close: () => pool.destroy() };
}
