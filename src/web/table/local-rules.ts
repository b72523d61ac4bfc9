import type { Ruleset, View } from '../../core/ruleset.ts';
import { rulesets } from '../../rulesets/index.ts';

/** Undefined if only the server has them. Then no tool that runs the rules here is offered. */
export const rulesOf = ({ ruleset }: View): Ruleset | undefined =>
  rulesets.find(({ id }) => id === ruleset);
