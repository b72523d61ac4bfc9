import type { Ruleset } from '../core/ruleset.ts';
import { botNames } from '../core/scenario.ts';

/** What a screen needs to know of a ruleset whose code it may not have. */
export interface RulesetOutline {
  readonly bots: readonly string[];
  /** Whether it has edits of its own, such as of HP. Conditions and an end need none. */
  readonly hasEdits: boolean;
}

export const outlineOf = ({ tactics, edit }: Ruleset): RulesetOutline => ({
  bots: botNames(Object.keys(tactics)),
  hasEdits: edit !== undefined,
});
