import { COINS, type Detail } from './labels.ts';
import { plainText } from './notation.ts';

/** The types that are known without the word "type" before them. */
const COMMON_TYPES = 'slashing|piercing|bludgeoning|blunt|fire|cold|lightning|acid|poison';

/** With its coin if it is a price, so that it is not taken for stamina. */
const COST = String.raw`-?\d+(?:\.\d+)?(?: ?(?:${COINS})\b)?`;

const PATTERNS: readonly (readonly [Detail, RegExp])[] = [
  [
    'cost',
    new RegExp(String.raw`\b(?:stamina cost|costs?|stamina) ?[:=]? ?(${COST})(?: stamina)?`),
  ],
  ['accuracy', /\b(?:accuracy|acc|to hit) ?[:=]? ?([+-]?\d+(?:\.\d+)?)/],
  ['cost', /(-?\d+(?:\.\d+)?) stamina\b/],
  ['accuracy', /([+-]?\d+(?:\.\d+)?) (?:accuracy|acc|to hit)\b/],
  ['type', /\b(?:damage )?type(?: ?[:=] ?| (?=\p{L}+(?:[,;.)]|$)))(\p{L}[\p{L} -]*)/u],
  ['type', new RegExp(`(?<=[(,;] ?|- )(${COMMON_TYPES})(?: damage)?(?=[,;)]|$)`)],
];

/** Finds a Stamina weapon's details in running text, such as `Maul (cost 5, -1 to hit)`. */
export function findDetails(text: string): { details: [Detail, string][]; rest: string } {
  const details: [Detail, string][] = [];
  let rest = plainText(text);
  for (const [detail, pattern] of PATTERNS) {
    rest = rest.replace(pattern, (_match, value: string) => {
      details.push([detail, value]);
      return '';
    });
  }
  return { details, rest };
}
