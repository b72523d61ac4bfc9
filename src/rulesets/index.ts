import type { Vocabulary } from '../combat/abilities/vocabulary.ts';
import { descriptionOf } from '../core/described.ts';
import type { Description } from '../core/description.ts';
import { type Ruleset, rulesetNamed } from '../core/ruleset.ts';
import { blood } from './blood/index.ts';
import { vocabulary as bloodVocabulary } from './blood/vocabulary.ts';
import { stamina } from './stamina/index.ts';
import { vocabulary as staminaVocabulary } from './stamina/vocabulary.ts';

/** The rulesets that come with Quillon. */
export const rulesets: readonly Ruleset[] = [blood, stamina];

/** The one with this id. */
export const builtIn = (id: string): Ruleset => rulesetNamed(id, rulesets);

export const descriptionFor = (id: string): Description => descriptionOf(builtIn(id));

/** What a designer may write in each, and its library. */
export const vocabularies: readonly Vocabulary[] = [bloodVocabulary, staminaVocabulary];
