import { signal } from '@preact/signals';
import { same } from '../../../core/same.ts';
import type { Outcome } from '../../../lab/report/bout.ts';
import type { Cure, Finding, Report } from '../../../lab/report/findings.ts';
import { checkGame } from '../../../lab/report/report.ts';
import type { Terms } from '../../../lab/workbench/jobs.ts';
import { messageOf } from '../../kit/notices.tsx';
import type { Book } from '../../rulebook/books.ts';
import { weaponShelf } from '../../rulebook/shelves.ts';
import { runner, WORKERS } from '../work/use-lab.ts';

/** Enough for several reports on a large game. Past it, the oldest are forgotten. */
const MOST_BOUTS_KEPT = 10_000;

/** Every report on this page shares these, so that an edit costs only the bouts that it touches. */
const known = new Map<string, Outcome>();

function forgetOldest(): void {
  for (const key of known.keys()) {
    if (known.size <= MOST_BOUTS_KEPT) return;
    known.delete(key);
  }
}

/** What came of looking for a cure: one, or why there is none. */
export type Search = { readonly cure: Cure } | { readonly failure: string };

/** The report on a rulebook as it once stood, and then the cures for its findings. */
export class Check {
  readonly terms: Terms;
  /** The last complete report on the same rulebook, before it was edited. */
  readonly before: Report | undefined;
  /** As much as there is so far. */
  readonly report = signal<Report | undefined>(undefined);
  /** From 0 to 1. */
  readonly done = signal(0);
  readonly isStopped = signal(false);
  /** Why the rulebook could not be checked. */
  readonly refusal = signal<string | undefined>(undefined);
  /** The cure that made the rulebook so, if one did. */
  readonly cured = signal<{ summary: string; undo(): Promise<boolean> } | undefined>(undefined);
  readonly #book: Book;
  readonly #searches = signal<ReadonlyMap<string, Search>>(new Map());
  #work: AbortController | undefined;

  constructor(book: Book, terms: Terms, before: Report | undefined) {
    this.#book = book;
    this.terms = terms;
    this.before = before;
  }

  get complete(): Report | undefined {
    return this.report.value?.complete ? this.report.value : undefined;
  }

  /** The gravest finding for which a cure is still to be looked for. */
  get nextToCure(): Finding | undefined {
    return this.complete?.findings.find((finding) => finding.remedy && !this.searchFor(finding));
  }

  searchFor(finding: Finding): Search | undefined {
    return this.#searches.value.get(this.#keyOf(finding));
  }

  /** Begins, or goes on from where it was stopped. */
  async start(): Promise<void> {
    this.pause();
    const work = new AbortController();
    this.#work = work;
    this.isStopped.value = false;
    this.refusal.value = undefined;
    try {
      if (!this.complete) await this.#find(work.signal);
      while (this.nextToCure && !work.signal.aborted)
        await this.#cure(this.nextToCure, work.signal);
    } catch (error) {
      if (!work.signal.aborted) this.refusal.value = messageOf(error);
      // Other bouts may still be in play.
      work.abort();
    }
  }

  /** Ends the work in hand, for as long as nobody is looking. */
  pause(): void {
    this.#work?.abort();
  }

  stop(): void {
    this.pause();
    this.isStopped.value = true;
  }

  async #find(signal: AbortSignal): Promise<void> {
    forgetOldest();
    const show = (done: number, report: Report): void => {
      // Going on begins again from the first bout, and what was found must not blink meanwhile.
      if (signal.aborted || done < this.done.value) return;
      this.done.value = done;
      this.report.value = report;
    };
    const report = await checkGame(this.terms, {
      play: (bout) => runner.run('playBout', bout, { signal }),
      workers: WORKERS,
      known,
      signal,
      onPart: show,
    });
    show(1, report);
  }

  async #cure(finding: Finding, signal: AbortSignal): Promise<void> {
    const key = this.#keyOf(finding);
    const job = { terms: this.terms, finding, locks: this.#locksOn(finding) };
    const search = await runner.run('cure', job, { signal }).then(
      (cure): Search => (cure ? { cure } : { failure: 'Tuning found no cure for this.' }),
      (error): Search => ({ failure: `This could not be tuned. ${messageOf(error)}` }),
    );
    if (!signal.aborted) this.#searches.value = new Map(this.#searches.value).set(key, search);
  }

  /** The cells that the designer has locked in the weapon's editor. */
  #locksOn({ remedy }: Finding): readonly string[] {
    return remedy?.tune === 'weapon' ? weaponShelf.locks(this.#book, remedy.name) : [];
  }

  /** A lock is no part of the terms, but a cure that was found without it no longer holds. */
  #keyOf(finding: Finding): string {
    return JSON.stringify([finding.id, this.#locksOn(finding)]);
  }
}

/** The latest of each rulebook, by its id. */
const checks = new Map<string, Check>();

/** The same check for as long as the terms stay the same, so that coming back finds it as it was left. */
export function checkOf(book: Book, terms: Terms): Check {
  const last = checks.get(book.id);
  if (last && same(last.terms, terms)) return last;
  const check = new Check(book, terms, last?.complete ?? last?.before);
  checks.set(book.id, check);
  return check;
}
