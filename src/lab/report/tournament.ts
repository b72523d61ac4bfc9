/** Hands a report's bouts to whoever plays them, and never the same one twice. */
import type { Values } from '../../core/described.ts';
import { type Bout, boutOf, type Course, type Outcome, type Played, playBout } from './bout.ts';
import { type Figure, isExact } from './figure.ts';
import type { Report } from './findings.ts';
import type { GameUnderStudy, Pairing } from './game.ts';

/** What a report's host lends it. */
export interface ReportHost {
  /** Plays a bout, as on a worker. Without it, bouts are played on this thread. */
  play?(bout: Bout): Promise<Outcome>;
  /** How many bouts may be in hand at once. */
  readonly workers?: number;
  /** Hand the same map to the next report, and only what an edit touched is played again. */
  readonly known?: Map<string, Outcome>;
  /** On abort, the report is what has been found so far. */
  readonly signal?: AbortSignal;
  onPart?(done: number, soFar: Report): void;
}

export interface Result {
  readonly pairing: Pairing;
  readonly scenario: Values;
  readonly score: Figure;
}

export interface Watched extends Result {
  readonly course: Course;
}

type Manner = Partial<Pick<Bout, 'effort' | 'fights'>>;

export class Tournament {
  readonly game: GameUnderStudy;
  /** For each reason that the rules gave, the matches that they refused. */
  readonly refusals = new Map<string, string[]>();
  /** The share of the whole work that is done. */
  done = 0;
  /** Where `done` was as this round began and will be at its end, and the round's bouts. */
  #round = { from: 0, to: 1, asked: 0, over: 0 };
  /** These two are by the scenario, as JSON. */
  readonly #watched = new Map<string, Watched>();
  readonly #isSolved = new Map<string, boolean>();
  readonly #host: ReportHost;
  readonly #onFresh: () => void;
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #waiting: (() => void)[] = [];
  #free: number;

  constructor(game: GameUnderStudy, host: ReportHost, onFresh: () => void) {
    this.game = game;
    this.#host = host;
    this.#onFresh = onFresh;
    this.#free = host.workers ?? 1;
  }

  /** Every watched fight that is over, in an order that does not depend on the workers. */
  get watched(): Watched[] {
    return [...this.#watched].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, result]) => result);
  }

  get bouts(): Report['bouts'] {
    const solved = [...this.#isSolved.values()].filter(Boolean).length;
    return { solved, sampled: this.#isSolved.size - solved };
  }

  beginRound(to: number): void {
    this.#round = { from: this.done, to, asked: 0, over: 0 };
  }

  /** The score alone. Undefined if the rules refuse the pairing, as for `watch`. */
  score(pairing: Pairing, manner?: Manner): Promise<Result | undefined> {
    return this.#play(pairing, false, manner);
  }

  async watch(pairing: Pairing, manner?: Manner): Promise<Watched | undefined> {
    const played = await this.#play(pairing, true, manner);
    const watched = played?.course && { ...played, course: played.course };
    if (watched) this.#watched.set(JSON.stringify(watched.scenario), watched);
    return watched;
  }

  /** A scenario is made only when its turn comes, so that the first bouts need not wait for the rest. */
  async #play(
    pairing: Pairing,
    watched: boolean,
    manner: Manner = {},
  ): Promise<(Result & Played) | undefined> {
    const round = this.#round;
    round.asked++;
    if (this.#free === 0) await new Promise<void>((go) => this.#waiting.push(go));
    else this.#free--;
    try {
      this.#host.signal?.throwIfAborted();
      const scenario = this.game.scenarioOf(pairing);
      const bout = { ...boutOf(this.game.terms.ruleset, scenario, watched), ...manner };
      const key = JSON.stringify(bout);
      const coming = this.#outcomes.get(key) ?? this.#outcomeOf(key, bout);
      this.#outcomes.set(key, coming);
      const outcome = await coming;
      if (!('refused' in outcome)) return { pairing, scenario, ...outcome };
      this.refusals.set(outcome.refused, [
        ...(this.refusals.get(outcome.refused) ?? []),
        pairing.title,
      ]);
      return undefined;
    } finally {
      const share = ++round.over / round.asked;
      this.done = Math.max(this.done, round.from + share * (round.to - round.from));
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }

  async #outcomeOf(key: string, bout: Bout): Promise<Outcome> {
    const { known, play } = this.#host;
    const before = known?.get(key);
    const outcome = before ?? (play ? await play(bout) : playBout(bout));
    // It goes last in the map, for a host that forgets the oldest.
    known?.delete(key);
    known?.set(key, outcome);
    const fight = JSON.stringify(bout.scenario);
    if ('score' in outcome && !this.#isSolved.get(fight))
      this.#isSolved.set(fight, isExact(outcome.score));
    if (before === undefined) this.#onFresh();
    return outcome;
  }
}
