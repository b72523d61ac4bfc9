import { batch, effect, untracked } from '@preact/signals';
import * as z from 'zod';
import { InputError } from '../../../core/errors.ts';
import { range } from '../../../core/lists.ts';
import type { FightRecord } from '../../../match/record.ts';
import type { SealedPick } from '../../../match/requests.ts';
import type { Outcome } from '../../browser/database.ts';
import type { Reading } from '../../browser/storage.ts';
import { Store } from '../../browser/store.ts';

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

export type FightHead = z.output<typeof headShape>;
export type FightCaption = Pick<FightHead, 'title' | 'ruleset' | 'standing' | 'finished'>;

export const fightStore = new Store<FightHead>('fight', {
  version: VERSION,
  parse: (data) => headShape.parse(data),
  titleOf: ({ title }) => title,
});

const pageStore = new Store<unknown[]>('steps', {
  version: VERSION,
  parse: (data) => z.array(z.unknown()).parse(data),
  titleOf: () => 'steps',
});

/** One fight's place in this browser's storage. */
export class SavedFight {
  readonly id: string;
  /** The head as it was last loaded or saved here. */
  #known: string | null = null;

  constructor(id: string) {
    this.id = id;
  }

  /** Whether another tab has saved the fight since. */
  get stale(): boolean {
    return fightStore.text(this.id) !== this.#known;
  }

  get isGone(): boolean {
    return fightStore.text(this.id) === null && this.#known !== null;
  }

  /** Why its latest steps are not stored, if the browser has refused them. */
  get refusal(): string | undefined {
    return fightStore.refusal(this.id);
  }

  /** Calls `changed` whenever another tab saves the fight. Returns a function that stops it. */
  watch(changed: () => void): () => void {
    return effect(() => void (this.stale && untracked(changed)));
  }

  /** Null if there is no such fight. Throws an InputError if it cannot be read. */
  load(): { record: FightHead['record']; sealed: readonly SealedPick[] } | null {
    const head = fightStore.read(this.id);
    if (head.status === 'empty') return null;
    const { record, pages, sealed } = contents(head);
    const earlier = range(1, pages).flatMap((page) => contents(pageStore.read(this.#pageId(page))));
    this.#known = fightStore.text(this.id);
    return { record: { ...record, steps: [...earlier, ...record.steps] }, sealed };
  }

  /** The head is stored along with any page that it newly counts, or else neither is. */
  save(
    caption: FightCaption & { readonly savedAt?: number },
    record: Pick<FightRecord, 'steps'> | FightHead['record'],
    sealed: readonly SealedPick[],
  ): Promise<Outcome> {
    const pages = Math.floor(record.steps.length / STEPS_A_PAGE);
    const counted = fightStore.get(this.id)?.pages ?? 0;
    return batch(() => {
      for (const page of range(counted + 1, pages)) {
        const steps = record.steps.slice((page - 1) * STEPS_A_PAGE, page * STEPS_A_PAGE);
        void pageStore.replace(this.#pageId(page), steps);
      }
      const outcome = fightStore.replace(this.id, {
        savedAt: Date.now(),
        ...caption,
        pages,
        record: { ...record, steps: record.steps.slice(pages * STEPS_A_PAGE) },
        sealed: [...sealed],
      });
      this.#known = fightStore.text(this.id);
      return outcome;
    });
  }

  remove(): void {
    fightStore.remove(this.id);
    pageStore.remove(...pageStore.ids(`${this.id}.`));
  }

  /** Everything stored for the fight, readable or not, for a person to keep as a file. */
  salvage(): string {
    const pages = pageStore.ids(`${this.id}.`).map((id) => [`steps.${id}`, pageStore.read(id)]);
    return JSON.stringify({ head: fightStore.read(this.id), ...Object.fromEntries(pages) });
  }

  #pageId(page: number): string {
    return `${this.id}.${page}`;
  }
}

function contents<Value>(reading: Reading<Value>): Value {
  if (reading.status === 'read') return reading.value;
  throw new InputError('reason' in reading ? reading.reason : 'Some of its steps are missing.');
}

/** Every fight in this browser, the latest first, and last those that cannot be read. */
export function savedFights(): { fight: SavedFight; head: Reading<FightHead> }[] {
  const savedAt = ({ head }: { head: Reading<FightHead> }): number =>
    head.status === 'read' ? head.value.savedAt : 0;
  return fightStore
    .ids()
    .map((id) => ({ fight: new SavedFight(id), head: fightStore.read(id) }))
    .sort((first, second) => savedAt(second) - savedAt(first));
}
