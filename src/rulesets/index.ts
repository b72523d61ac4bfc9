import type { Vocabulary } from '../abilities/vocabulary.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { blood } from './blood/index.ts';
import { vocabulary as bloodVocabulary } from './blood/vocabulary.ts';
import { stamina } from './stamina/index.ts';
import { vocabulary as staminaVocabulary } from './stamina/vocabulary.ts';

/** The rulesets that come with Quillon. */
export const rulesets: readonly Ruleset[] = [blood, stamina];

/** What a designer may write in each, and its library. */
export const vocabularies: readonly Vocabulary[] = [bloodVocabulary, staminaVocabulary];
