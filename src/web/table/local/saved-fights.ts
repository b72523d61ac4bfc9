import * as z from 'zod';
import { InputError } from '../../../core/errors.ts';
import { range } from '../../../core/lists.ts';
import type { FightRecord } from '../../../match/record.ts';
import type { SealedPick } from '../../../match/requests.ts';
import { type Reading, Stored, storedKeys } from '../../browser/storage.ts';

/**
 * A fight is stored as a head, `fight.ID`, and full pages of steps, `steps.ID.N`. The log only
 * grows, so a page is written once, and saving a step costs the same however long the fight is.
 */
const STEPS_A_PAGE = 250;
const VERSION = 1;

export const headShape = z.object({
  title: z.string(),
  ruleset: z.string(),
  /** How far the fight has come, in words. */
  standing: z.string(),
  finished: z.boolean(),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
  pages: z.int().min(0),
  /** Its `steps` are those that follow the last full page. */
  record: z.looseObject({ steps: z.array(z.unknown()) }),
  sealed: z.array(z.object({ request: z.string(), option: z.int(), bot: z.boolean().optional() })),
});
const pageShape = z.array(z.unknown());

export type FightHead = z.output<typeof headShape>;
export type FightCaption = Pick<FightHead, 'title' | 'ruleset' | 'standing' | 'finished'>;

/** One fight's place in this browser's storage. */
export class SavedFight {
  readonly id: string;
  readonly head: Stored<FightHead>;
  #pages = 0;

  constructor(id: string) {
    this.id = id;
    this.head = new Stored(`fight.${id}`, {
      version: VERSION,
      parse: (data) => headShape.parse(data),
    });
  }

  /** Null if there is no such fight. Throws an InputError if it cannot be read. */
  load(): { record: FightHead['record']; sealed: readonly SealedPick[] } | null {
    const head = this.head.read();
    this.#pages = 0;
    if (head.status === 'empty') return null;
    const { record, pages, sealed } = contents(head);
    const earlier = range(1, pages).flatMap((page) => contents(this.#page(page).read()));
    this.#pages = pages;
    return { record: { ...record, steps: [...earlier, ...record.steps] }, sealed };
  }

  /** The head goes last, so a save that fails leaves the one before it whole. */
  save(
    caption: FightCaption & { readonly savedAt?: number },
    record: Pick<FightRecord, 'steps'> | FightHead['record'],
    sealed: readonly SealedPick[],
  ): void {
    const pages = Math.floor(record.steps.length / STEPS_A_PAGE);
    const fresh = range(this.#pages + 1, pages);
    try {
      for (const page of fresh) {
        this.#page(page).write(record.steps.slice((page - 1) * STEPS_A_PAGE, page * STEPS_A_PAGE));
      }
      this.head.write({
        savedAt: Date.now(),
        ...caption,
        pages,
        record: { ...record, steps: record.steps.slice(pages * STEPS_A_PAGE) },
        sealed: [...sealed],
      });
    } catch (error) {
      // No head counts them, so they would take up room that nobody could free.
      for (const page of fresh) this.#page(page).remove();
      throw error;
    }
    this.#pages = pages;
  }

  remove(): void {
    this.head.remove();
    for (const key of storedKeys(`steps.${this.id}.`)) pageAt(key).remove();
  }

  /** Everything stored for the fight, readable or not, for a person to keep as a file. */
  salvage(): string {
    const pages = storedKeys(`steps.${this.id}.`).map((key) => [key, pageAt(key).read()]);
    return JSON.stringify({ head: this.head.read(), ...Object.fromEntries(pages) });
  }

  #page(page: number): Stored<unknown[]> {
    return pageAt(`steps.${this.id}.${page}`);
  }
}

const pageAt = (key: string): Stored<unknown[]> =>
  new Stored(key, { version: VERSION, parse: (data) => pageShape.parse(data) });

function contents<Value>(reading: Reading<Value>): Value {
  if (reading.status === 'read') return reading.value;
  throw new InputError('reason' in reading ? reading.reason : 'Some of its steps are missing.');
}

/** Every fight in this browser, the latest first, and last those that cannot be read. */
export function savedFights(): { fight: SavedFight; head: Reading<FightHead> }[] {
  const savedAt = ({ head }: { head: Reading<FightHead> }): number =>
    head.status === 'read' ? head.value.savedAt : 0;
  return storedKeys('fight.')
    .map((key) => new SavedFight(key.slice('fight.'.length)))
    .map((fight) => ({ fight, head: fight.head.read() }))
    .sort((first, second) => savedAt(second) - savedAt(first));
}
