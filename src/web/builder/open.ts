import { signal } from '@preact/signals';
import { parseScenario } from '../../content/scenario.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';
import { StorageError } from '../browser/storage.ts';
import { navigate } from '../shell/router.ts';
import { type Draft, draftOf, firstDraft, storedDraft } from './draft.ts';

/** The drafts that storage would not take, by ruleset. They last until the page is closed. */
const unsaved = new Map<string, Draft>();

/** Why the latest change to a draft is not in storage; null if it is. */
export const draftProblem = signal<string | null>(null);

export function loadDraft(ruleset: Ruleset): Draft {
  const reading = storedDraft(ruleset).read();
  return (
    unsaved.get(ruleset.id) ?? (reading.status === 'read' ? reading.value : firstDraft(ruleset))
  );
}

export function saveDraft(ruleset: Ruleset, draft: Draft): void {
  try {
    storedDraft(ruleset).write(draft);
    unsaved.delete(ruleset.id);
    draftProblem.value = null;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    unsaved.set(ruleset.id, draft);
    draftProblem.value = error.message;
  }
}

/** Counts the scenarios opened, so that a builder that is already showing takes the new one up. */
export const timesOpened = signal(0);

/** Opens the builder on data written as in a scenario file. Throws an InputError. */
export function openBuilder(data: unknown): void {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  saveDraft(ruleset, draftOf(ruleset, scenario));
  timesOpened.value++;
  navigate(`#/new/${ruleset.id}`);
}
