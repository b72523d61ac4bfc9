/** The tokens of which attacks and damage are written. The first kind that fits is taken. */
export const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
export const countOf = (word: string): number =>
  COUNTS.indexOf(word.toLowerCase()) + 1 || Number(word);

const DIE = String.raw`\d*d(?:\d+|%)(?:k[hl]\d*)?`;
const TIME = String.raw`(?:round|rd|rnd|turn|minute|hour|day)s?\b`;
const UNIT = String.raw`(?:['"%]|(?:ft|feet|yards?|gp|levels?|energy|(?:points? )?(?:of )?(?:str|dex|con|int|wis|wil|cha)(?:ength|terity|stitution)?)\b|${TIME})`;
const MODIFIER = String.raw`(?: ?[+-] ?\d+(?![\dd]|-\d| ?(?:${UNIT}|[×x] |to hit|(?:/|per )${TIME})))?`;
const TOKENS = {
  brackets: String.raw`\((?:[^()]|\([^()]*\))*\)?`,
  rate: String.raw`(?:\b\d ?)?(?:/ ?|per |each |every )${TIME}`,
  measure: String.raw`(?:${DIE}|\d+(?:[-/]\d+)?) ?${UNIT}|dc ?\d+|/(?:1[5-9]-20|[x×]\d)`,
  dice: `${DIE}${MODIFIER}`,
  slip: String.raw`\d+d(?!\p{L}{2})[^\s,)]*`,
  range: String.raw`\d+ ?(?:-|to) ?\d+${MODIFIER}`,
  bonus: String.raw`(?<!\) ?(?=\+\d+ ?[\p{L}×]))(?:[+-]\d+(?![\dd]|-\d)|\+ \d+(?= ?(?:[(,/]|$)))(?:/[+-]\d+)*(?: to hit)?`,
  number: String.raw`\d+|(?:${COUNTS.join('|')})(?![\p{L}-])`,
  times: String.raw`×|x(?!\p{L})`,
  or: String.raw`(?:[,;] ?)?or\b`,
  // Nothing need part two attacks that each have their dice in brackets.
  and: String.raw`(?<=d\d{1,3}\)) (?=(?:\d ?[x×]? ?)?(?!or |and |plus )\p{L}+ \(\d*d\d)|[,;] ?and\b|[,;/&]|(?:and|then)\b`,
  plus: String.raw`(?:, ?)?(?:\+|plus\b)`,
  word: String.raw`\p{L}[\p{L}'-]*`,
};
const KINDS = Object.keys(TOKENS);
const TOKEN = new RegExp(
  Object.values(TOKENS)
    .map((pattern) => `(${pattern})`)
    .join('|'),
  'giu',
);

export interface Token {
  readonly kind: string | undefined;
  readonly text: string;
  readonly index: number;
}

export const diceIn = (text: string): string[] =>
  text.match(new RegExp(String.raw`(?<![\p{L}\d])${DIE}`, 'giu')) ?? [];

export const tokensIn = (text: string): Token[] =>
  [...text.matchAll(TOKEN)].map((match) => ({
    kind: KINDS[match.indexOf(match[0], 1) - 1],
    text: match[0],
    index: match.index,
  }));
