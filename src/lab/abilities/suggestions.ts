/** The names that are offered while an amount is typed, and what picking one does to the text. */

import { type Use, wordsAt } from '../../combat/abilities/amount-names.ts';
import { namesOfKeys } from '../../combat/abilities/amounts.ts';
import type { Rule } from '../../core/ability.ts';
import { writeName } from '../../core/amount.ts';
import type { Place } from './menus.ts';

/** Picked before a name, it makes that the foe's. */
const OF_FOE = 'foe.';

/** Ends in a name that is yet to be finished, with its opening quote if it has one. */
const BEGUN = /(?<![\p{L}\p{N}_"])"?[\p{L}_][\p{L}\p{N}_]*$/u;
const ENDS_IN_VALUE = /[\p{L}\p{N}_")]\s*$/u;

/** Names as an amount writes them. `showing` comes with the faces to start from. */
export const asSuggestions = (names: readonly string[]): string[] =>
  names.map((name) => (name === 'showing' ? 'showing(1, 3)' : writeName(name)));

/** Every name that is legal at one place in a rule. */
export function namesAt({ vocabulary, keys }: Place, rule: Rule, use: Use): string[] {
  const { own, hasFoe } = wordsAt(vocabulary, rule, use);
  const ofTheGame = namesOfKeys(keys);
  const words = own.filter((word) => word !== 'level' || keys.classes);
  const foe = hasFoe && ofTheGame.length > 0 ? [OF_FOE] : [];
  return [...asSuggestions([...words, ...ofTheGame]), ...foe];
}

/** What stands before the caret once a suggestion is picked. It finishes a name, or else is added on. */
export function withSuggestion(before: string, suggestion: string): string {
  const plain = (text: string): string => text.replace('"', '').toLowerCase();
  const [begun] = BEGUN.exec(before) ?? [];
  if (begun && plain(suggestion).startsWith(plain(begun))) {
    return before.slice(0, -begun.length) + suggestion;
  }
  return ENDS_IN_VALUE.test(before) ? `${before.trimEnd()} + ${suggestion}` : before + suggestion;
}
