/** Each game's draft, and the earlier ones that a ready fight or a file has taken the place of. */
import * as z from 'zod';
import type { Ruleset } from '../../core/ruleset.ts';
import { same } from '../../core/same.ts';
import { allStored, Store } from '../browser/store.ts';
import { type Draft, draftStore, firstDraft, parseDraft } from './draft.ts';

const draftShape = z.unknown().transform(parseDraft);

const shelfShape = z.object({
  /** The fight that was last opened, as it came. Unchanged, it holds no work worth setting aside. */
  opened: draftShape,
  /** The latest first. */
  setAside: z.array(draftShape),
});

type Shelf = z.output<typeof shelfShape>;

/** One for each ruleset, under its id. */
const shelfStore = new Store<Shelf>('earlier-drafts', {
  version: 2,
  parse: (data) => shelfShape.parse(data),
  titleOf: () => 'the drafts that you set aside',
});

export const loadDraft = (ruleset: Ruleset): Draft =>
  draftStore.get(ruleset.id) ?? firstDraft(ruleset);

export const shelfOf = (ruleset: Ruleset): Shelf =>
  shelfStore.get(ruleset.id) ?? { opened: firstDraft(ruleset), setAside: [] };

const without = (drafts: readonly Draft[], gone: Draft): Draft[] =>
  drafts.filter((draft) => !same(draft, gone));

/** Puts `next` in the place of the draft, which is set aside if anybody has worked on it. */
export function replaceDraft(ruleset: Ruleset, next: Draft): void {
  const draft = loadDraft(ruleset);
  const { opened, setAside } = shelfOf(ruleset);
  const worked = same(draft, opened) ? setAside : [draft, ...without(setAside, draft)];
  // A draft that is brought back is still somebody's work, and will be set aside again.
  const isWork = worked.some((one) => same(one, next));
  const shelf = { opened: isWork ? opened : next, setAside: without(worked, next) };
  void allStored(() => [shelfStore.put(ruleset.id, shelf), draftStore.put(ruleset.id, next)]);
}

export function discardDraft(ruleset: Ruleset, gone: Draft): void {
  const shelf = shelfOf(ruleset);
  void shelfStore.put(ruleset.id, { ...shelf, setAside: without(shelf.setAside, gone) });
}
