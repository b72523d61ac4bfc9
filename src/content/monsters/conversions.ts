import { bloodConversion } from './blood/convert.ts';
import type { Conversion } from './conversion.ts';

/** The rulesets that a book's monsters can be converted to. The first is the default. */
export const CONVERSIONS: readonly Conversion[] = [bloodConversion];
