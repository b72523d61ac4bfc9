import { signal } from '@preact/signals';
import { type BotQuestion, type BotStep, nextBotStep } from '../../../bots/play.ts';
import { GM } from '../../../core/fighters.ts';
import type { Match } from '../../../match/match.ts';
import { createRunner } from '../../jobs/runner.ts';
import { attempt } from '../../kit/notices.tsx';
import { paced } from '../preferences.ts';
import { AFTER_NEWS_MS, isNews } from '../recent.ts';
import type { BotPace } from '../session.ts';
import { botJobs } from './bot-jobs.ts';

const BETWEEN_STEPS_MS = 500;
/** Bots in a hurry play for this long, and then let the page draw and hear. */
const SLICE_MS = 25;

const solver = createRunner<typeof botJobs>(
  () => new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' }),
);

export interface BotTable {
  match(): Match;
  /** Makes a change, then saves and shows it. Throws if another tab has moved the fight on. */
  change(work: () => void): void;
}

/** Plays the bots of a fight in this browser, at a pace that a person can follow. */
export class BotTurns implements BotPace {
  readonly state = signal<BotPace['state']['value']>('idle');
  readonly #table: BotTable;
  #plan = new AbortController();
  #hurried = false;

  constructor(table: BotTable) {
    this.#table = table;
  }

  pause(): void {
    this.#plan.abort();
    this.#hurried = false;
    this.state.value = 'paused';
  }

  skip(): void {
    this.#hurried = true;
    this.resume();
  }

  /** Drops whatever was planned, and plans afresh for the fight as it now stands. */
  resume(): void {
    this.#plan.abort();
    this.#plan = new AbortController();
    const { signal: dropped } = this.#plan;
    const step = nextBotStep(this.#table.match());
    this.state.value = step === null ? 'idle' : 'playing';
    if (step === null) {
      this.#hurried = false;
      return;
    }
    setTimeout(async () => {
      if (dropped.aborted) return;
      const played = await attempt(() => this.#play(step, dropped));
      if (dropped.aborted) return;
      if (played) this.resume();
      else this.pause();
    }, this.#wait());
  }

  async #play(first: BotStep, dropped: AbortSignal): Promise<void> {
    const match = this.#table.match();
    const answer = ({ request }: BotQuestion, option: number): void =>
      match.answer(request, { option }, { bot: true });
    if (first.kind === 'question' && needsSolver(first)) {
      // The worker is left to finish even if the plan is dropped, so that it keeps its solution.
      const option = await solver.run('choose', first);
      if (!dropped.aborted) this.#table.change(() => answer(first, option));
      return;
    }
    const until = performance.now() + SLICE_MS;
    this.#table.change(() => {
      for (
        let step: BotStep | null = first;
        step && !needsSolver(step);
        step = nextBotStep(match)
      ) {
        if (step.kind === 'chore') step.take();
        else answer(step, botJobs.choose(step));
        if (performance.now() > until || this.#wait() > 0) break;
      }
    });
  }

  /**
   * Initiative rolls and sealed picks after the first are nothing to watch, and a pause for a
   * hidden fighter would give it away.
   */
  #wait(): number {
    if (this.#hurried || paced(1) === 0) return 0;
    const match = this.#table.match();
    const [request] = match.requests();
    if (request === undefined || match.sealedPicks.length > 0) return 0;
    if (request.type === 'roll' && ['initiative', 'hp'].includes(request.purpose)) return 0;
    const { fighters } = match.position.state;
    if (fighters.some(({ name, hidden }) => hidden && name === request.fighter)) return 0;
    const lines = match.log(GM, match.revision).flatMap((entry) => entry.lines);
    return paced(lines.some(({ event }) => isNews(event)) ? AFTER_NEWS_MS : BETWEEN_STEPS_MS);
  }
}

const needsSolver = (step: BotStep): boolean => step.kind === 'question' && step.bot === 'best';
