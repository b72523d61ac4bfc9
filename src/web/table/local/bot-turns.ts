import { signal } from '@preact/signals';
import { type BotQuestion, type BotStep, nextBotStep } from '../../../bots/play.ts';
import { GM } from '../../../core/fighters.ts';
import type { Match } from '../../../match/match.ts';
import { playerOf } from '../../../match/party.ts';
import { createRunner } from '../../jobs/runner.ts';
import { attempt } from '../../kit/notices.tsx';
import { foesHp, paced } from '../preferences.ts';
import { AFTER_NEWS_MS, isNews } from '../recent.ts';
import type { BotPace } from '../session.ts';
import type { botJobs } from './bot-jobs.ts';

const BETWEEN_STEPS_MS = 500;
/** Bots in a hurry take rolls for this long, and then let the page draw and hear. */
const SLICE_MS = 25;
/** Their steps are saved and shown this often, even while one of them thinks for long. */
const SAVE_MS = 100;
/** Bots keep to a budget of work. This is for whatever that misses, on a slow phone. */
const THINKING_MS = 15_000;

const thinker = createRunner<typeof botJobs>(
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
    const isDue = nextBotStep(this.#table.match()) !== null;
    this.state.value = isDue ? 'playing' : 'idle';
    if (!isDue) {
      this.#hurried = false;
      return;
    }
    setTimeout(async () => {
      if (dropped.aborted) return;
      const played = await attempt(() => this.#play(dropped));
      if (dropped.aborted) return;
      if (played) this.resume();
      else this.pause();
    }, this.#wait());
  }

  /** Plays until there is something for a person to watch, or to do. */
  async #play(dropped: AbortSignal): Promise<void> {
    const match = this.#table.match();
    let saving: ReturnType<typeof setTimeout> | undefined;
    const save = (): void => {
      if (saving === undefined) return;
      clearTimeout(saving);
      saving = undefined;
      if (match === this.#table.match()) this.#table.change(() => {});
    };
    let busySince = performance.now();
    try {
      for (let step = nextStep(match); step !== null; step = nextStep(match)) {
        if (step.kind === 'chore') step.take();
        else {
          const { option, standIn } = await answerTo(step, match);
          if (dropped.aborted) return;
          busySince = performance.now();
          match.answer(step.request, { option }, { bot: true, standIn });
        }
        saving ??= setTimeout(() => attempt(save), SAVE_MS);
        if (performance.now() > busySince + SLICE_MS || this.#wait() > 0) return;
      }
    } finally {
      save();
    }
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
    const lines = [...match.entries(GM, { from: match.revision, abridged: true })].flatMap(
      (entry) => entry.lines,
    );
    return paced(lines.some(({ event }) => isNews(event)) ? AFTER_NEWS_MS : BETWEEN_STEPS_MS);
  }
}

/** The worker is left to finish even if its answer is no longer wanted, so that it keeps a solution. */
async function answerTo(
  question: BotQuestion,
  { random }: Match,
): Promise<{ option: number; standIn?: true }> {
  // Whoever chose `best` on this screen chose to wait for it.
  const signal = question.bot === 'best' ? undefined : AbortSignal.timeout(THINKING_MS);
  try {
    return { option: await thinker.run('choose', question, { signal }) };
  } catch (error) {
    if (!signal?.aborted) throw error;
    return { option: random.below(question.ask.options.length), standIn: true };
  }
}

/** A bot of the party's that could see hidden HP would tell it by its picks. */
function nextStep(match: Match): BotStep | null {
  const sight = { hideHp: foesHp.peek() === 'hidden', seesParty: true };
  return nextBotStep(match, {}, (fighter) => playerOf(match, [fighter], sight));
}
