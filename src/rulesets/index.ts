import type { Ruleset } from '../core/ruleset.ts';
import { blood } from './blood/index.ts';
import { stamina } from './stamina/index.ts';

/** The rulesets that come with Quillon. */
export const rulesets: readonly Ruleset[] = [blood, stamina];
