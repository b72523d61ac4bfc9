import { signal } from '@preact/signals';
import { parseScenario } from '../../content/scenario.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';
import { navigate } from '../shell/router.ts';
import { type Draft, draftOf, draftStore, firstDraft } from './draft.ts';

export const loadDraft = (ruleset: Ruleset): Draft =>
  draftStore.get(ruleset.id) ?? firstDraft(ruleset);

export const saveDraft = (ruleset: Ruleset, draft: Draft): void =>
  void draftStore.put(ruleset.id, draft);

/** Counts the scenarios opened, so that a builder that is already showing takes the new one up. */
export const timesOpened = signal(0);

/** Opens the builder on data written as in a scenario file. Throws an InputError. */
export function openBuilder(data: unknown, query = ''): void {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  saveDraft(ruleset, draftOf(ruleset, scenario));
  timesOpened.value++;
  navigate(`#/new/${ruleset.id}${query}`);
}
