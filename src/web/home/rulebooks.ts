/** What the first page does with a rulebook. It needs the engine, so it is fetched on demand. */
import { scenarioOf } from '../../content/rulebook.ts';
import { parseRulebook } from '../../content/rulebook-file.ts';
import { rulesets } from '../../rulesets/index.ts';
import { makeLink } from '../rulebook/link.ts';

export const playedUnder = (rulebook: unknown, fight: unknown): unknown =>
  scenarioOf(parseRulebook(rulebook, rulesets), Object(fight));

/** It shows the rulebook as if it had been sent, so that nothing is saved unasked. */
export const linkTo = (rulebook: unknown): string =>
  makeLink({ kind: 'rulebook', rulebook: parseRulebook(rulebook, rulesets) });
