import { signal } from '@preact/signals';
import { parseScenario } from '../../content/scenario.ts';
import { rulesets } from '../../rulesets/index.ts';
import { navigate } from '../shell/router.ts';
import { draftOf } from './draft.ts';
import { replaceDraft } from './saved-drafts.ts';

/** Counts the scenarios opened, so that a builder that is already showing takes the new one up. */
export const timesOpened = signal(0);

/** Opens the builder on data written as in a scenario file. Throws an InputError. */
export function openBuilder(data: unknown, query = ''): void {
  const { ruleset, scenario } = parseScenario(data, rulesets);
  replaceDraft(ruleset, draftOf(ruleset, scenario));
  timesOpened.value++;
  navigate(`#/new/${ruleset.id}${query}`);
}
