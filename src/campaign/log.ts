import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { same } from '../core/same.ts';
import { fields, parseShape } from '../core/shapes.ts';
import { type Campaign, campaign } from './campaign.ts';
import { applyStep, type NewStep, type Step, step } from './steps.ts';

export const logShape = fields({
  start: campaign.describe('The campaign before its first step.'),
  steps: z.array(step),
});

const outline = fields({ start: z.unknown(), steps: z.array(z.unknown()) });

/**
 * A campaign as it began, and an append-only list of steps. Undo is one more step, as in a fight.
 * It stops at the latest start or move, since the fights before that may no longer be at hand.
 * Nor does it take a table's first name away, which is what gave it a page to undo from.
 */
export class CampaignLog {
  readonly start: Campaign;
  #steps: Step[] = [];
  /** The campaign at each revision that an undo can reach, up to this one. */
  #reachable: Campaign[];

  constructor(start: Campaign, steps: readonly Step[] = []) {
    this.start = start;
    this.#reachable = [start];
    for (const step of steps) this.#append(step);
  }

  /** Checks the form of a log. A campaign that cannot be played still opens, to be mended. */
  static parse(data: unknown): CampaignLog {
    const replay = CampaignLog.replay(data);
    for (;;) {
      const { done, value } = replay.next();
      if (done) return value;
    }
  }

  /** As `parse`, with a pause after each step for a busy host, which may `check` each part first. */
  static *replay(data: unknown, check?: (part: unknown) => void): Generator<void, CampaignLog> {
    const read = <Part>(shape: z.ZodType<Part>, part: unknown): Part => {
      check?.(part);
      return parseShape(shape, part);
    };
    const { start, steps } = parseShape(outline, data);
    const log = new CampaignLog(within(['start'], () => read(campaign, start)));
    for (const one of steps)
      yield within(['steps', log.revision], () => log.#append(read(step, one)));
    return log;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get revision(): number {
    return this.#steps.length;
  }

  get campaign(): Campaign {
    return at(this.#reachable, this.#reachable.length - 1);
  }

  /** Where to undo to in order to take back the latest step that stands. */
  get undoTo(): number | null {
    const [latest] = this.#line(this.revision);
    return latest === undefined ? null : latest - 1;
  }

  /** Where to undo to in order to take back the latest undo. */
  get redoTo(): number | null {
    const furthest = this.#line(this.#steps.findLastIndex(({ kind }) => kind !== 'undo') + 1);
    const ahead = furthest.length - this.#line(this.revision).length;
    return furthest[ahead - 1] ?? null;
  }

  /** The log with one more step, taken `now`. Throws an InputError if it does not fit. */
  with(taken: NewStep, now: number): CampaignLog {
    const next = new CampaignLog(this.start);
    next.#steps = [...this.#steps];
    next.#reachable = [...this.#reachable];
    // It passes the same check here as when it is loaded, so whatever is logged can be read back.
    next.#append(parseShape(step, { ...taken, at: now }));
    return next;
  }

  /** Whether this is the other log, or a later stage of it. A step is known by its kind and time. */
  continues(other: CampaignLog): boolean {
    const isOurs = ({ kind, at }: Step, place: number): boolean =>
      this.#steps[place]?.kind === kind && this.#steps[place].at === at;
    return other.steps.every(isOurs) && same(this.start, other.start);
  }

  toJSON(): z.output<typeof logShape> {
    return { start: this.start, steps: this.#steps };
  }

  get #earliest(): number {
    return this.revision + 1 - this.#reachable.length;
  }

  /** The steps that stand at a revision and can be undone, by revision, the latest first. */
  #line(revision: number): number[] {
    const line: number[] = [];
    for (let here = revision; here > this.#earliest; ) {
      const step = at(this.#steps, here - 1);
      if (step.kind !== 'undo') line.push(here);
      here = step.kind === 'undo' ? step.to : here - 1;
    }
    return line;
  }

  #append(step: Step): void {
    const next =
      step.kind === 'undo'
        ? this.#reachable[step.to - this.#earliest]
        : applyStep(this.campaign, step);
    if (next === undefined) {
      throw new InputError(`Undo reaches only revisions ${this.#earliest} to ${this.revision}.`);
    }
    const isFirstNamed = this.campaign.name === '' && next.name !== '';
    if (step.kind === 'start' || step.kind === 'move' || isFirstNamed) this.#reachable = [];
    this.#reachable.push(next);
    this.#steps.push(step);
  }
}
