import { parseSpan, plainText, type Span } from './notation.ts';

/** `second` is Defense or Aim, where a table does not say which. */
export type Stat = 'attack' | 'damage' | 'defense' | 'aim' | 'second' | Detail;

/** What a weapon has one of, whatever the dice show. */
export type Detail = 'cost' | 'accuracy' | 'sides' | WordDetail;

/** Its cells hold words, which are no names and no headings whatever they say. */
type WordDetail = 'type' | 'range' | 'reach';

export type Reach = 'melee' | 'ranged';

/** What a heading says of the cells that it heads. */
export interface Label {
  readonly stats: readonly Stat[];
  /** That they hold weapons' names, faces or margins, or something that is not part of a weapon. */
  readonly role?: 'names' | 'faces' | 'aside' | undefined;
  readonly reach?: Reach | undefined;
  readonly span?: Span | undefined;
}

export const isWordDetail = (stat: Stat | undefined): stat is WordDetail =>
  stat === 'type' || stat === 'range' || stat === 'reach';

export const isDetail = (stat: Stat | undefined): stat is Detail =>
  stat === 'cost' || stat === 'accuracy' || stat === 'sides' || isWordDetail(stat);

export const isSecond = (stat: Stat | undefined): stat is 'defense' | 'aim' | 'second' =>
  stat === 'defense' || stat === 'aim' || stat === 'second';

const meaning = (words: string, label: Partial<Label>): [string, Partial<Label>][] =>
  words.split(' ').map((word) => [word, label]);

const VOCABULARY = new Map([
  ...meaning('attack attacks atk att atck offense offence', { stats: ['attack'] }),
  ...meaning('damage dmg dam', { stats: ['damage'] }),
  ...meaning('defense defence def', { stats: ['defense'] }),
  ...meaning('aim aiming', { stats: ['aim'] }),
  ...meaning('cost costs stamina stam', { stats: ['cost'] }),
  ...meaning('accuracy acc tohit', { stats: ['accuracy'] }),
  ...meaning('type kind element', { stats: ['type'] }),
  ...meaning('sides', { stats: ['sides'] }),
  ...meaning('weapon weapons name names', { role: 'names' }),
  ...meaning('roll rolls rolled die dice face faces pips margin margins mos band bands', {
    role: 'faces',
  }),
  ...meaning('note notes comment comments remarks description', { role: 'aside' }),
  ...meaning('total totals sum average avg mean max maximum min minimum', { role: 'aside' }),
  ...meaning('melee', { reach: 'melee' }),
  ...meaning('ranged missile', { reach: 'ranged' }),
  ...meaning(
    'result results value values outcome stat stats table row time bonus modifier mod',
    {},
  ),
  ...meaning('points pts success number of on to by or and for the per vs', {}),
]);

/** These tell a price from a cost in stamina. `sp` could be either. */
const COINS = 'gp|cp|gold|silver|copper|coins?';

const MONEY = new RegExp(String.raw`(?<!\p{L})(?:${COINS})\b|\p{Sc}`, 'u');
const PRICE = new RegExp(String.raw`^\d[\d.,]* ?(?:${COINS})$`);

export const isMoney = (plain: string): boolean => MONEY.test(plain);

/** Reads a heading, such as `Roll (d6)`, `Melee, Attack/Defense` or `Damage 1-3`. */
export function parseLabel(plain: string): Label | undefined {
  if (isMoney(plain)) return PRICE.test(plain) ? { stats: [], role: 'aside' } : undefined;
  const label = parseWords(plain);
  if (label || !plain.endsWith(')')) return label;
  const unbracketed = parseWords(plain.replace(/ ?\([^()]*\)$/, ''));
  // "Weapon (2)" is a name.
  return unbracketed?.role === 'names' && /\d/.test(plain) ? undefined : unbracketed;
}

function parseWords(plain: string): Label | undefined {
  const text = plain
    .replaceAll('_', ' ')
    .replace(/\b[12]?d(?:4|6|8|10|12|20)\b/g, 'die')
    .replace(/\bto[ -]hit\b|\bhit (?=bonus|mod)/, 'tohit ')
    .replace(/^(?:damage|dmg) ?(?:per|\/) ?(?:stamina|cost)$/, 'average')
    .replace(/^a ?\/ ?d$/, 'attack/defense');
  const meanings = (text.match(/\p{L}+/gu) ?? []).map((word) => VOCABULARY.get(word));
  if (
    meanings.length === 0 ||
    /^[=+@<'"]/.test(text) ||
    !meanings.every((known) => known !== undefined)
  )
    return undefined;
  const stats = statsOf(meanings.flatMap((known) => known.stats ?? []));
  const roles = new Set(meanings.map((known) => known.role));
  const reaches = new Set(meanings.flatMap((known) => known.reach ?? []));
  const reach = reaches.size === 1 ? [...reaches][0] : undefined;
  if (roles.has('aside')) return { stats: [], role: 'aside' };
  const digits = /\d(?:.*\d)? ?\+?/.exec(text)?.[0].trim();
  if (digits !== undefined) {
    // "Attack 1" and "Roll 1" are headings, but "Weapon 1" and "Cost 5" are not.
    const span = parseSpan(digits);
    const spans = roles.has('faces') || (stats.length > 0 && !stats.some(isDetail));
    return span && spans ? { stats, reach, span } : undefined;
  }
  if (stats.some(isDetail)) return { stats, reach };
  const role = roles.has('names') ? 'names' : roles.has('faces') ? 'faces' : undefined;
  return { stats, role, reach };
}

/** "Damage type" is the type, "Attack damage" one stat, and "Attack/Defense or Aim" two. */
function statsOf(named: readonly Stat[]): Stat[] {
  const detail = named.findLast(isDetail);
  if (detail) return [detail];
  const either = named.includes('defense') && named.includes('aim');
  const first = named.find((stat) => !isSecond(stat));
  const stats = named.map((stat) =>
    isSecond(stat) ? (either ? 'second' : stat) : (first ?? stat),
  );
  return [...new Set(stats)];
}

/** Rewrites `Attack 2, Defense 1` or `2 atk / 1 def` as a pair, and gives the stats that it names. */
export function parseNamedPair(plain: string): { pair: string; stats: Stat[] } | undefined {
  const words = plain.match(/\p{L}+/gu) ?? [];
  const numbers = plain.match(/[+-]?\d+(?:\.\d+)?/g) ?? [];
  if (numbers.length !== 2 || words.length < 2) return undefined;
  const stats = parseWords(words.join(' '))?.stats ?? [];
  return stats.length === 2 ? { pair: numbers.join('/'), stats: [...stats] } : undefined;
}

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
  ['sides', /\bsides ?[:=] ?(\d+)/],
  ['cost', /(-?\d+(?:\.\d+)?) stamina\b/],
  ['accuracy', /([+-]?\d+(?:\.\d+)?) (?:accuracy|acc|to hit)\b/],
  ['type', /\b(?:damage )?type(?: ?[:=] ?| (?=\p{L}+(?:[,;.)]|$)))(\p{L}[\p{L} -]*)/u],
  ['type', new RegExp(`(?<=[(,;] ?|- )(${COMMON_TYPES})(?: damage)?(?=[,;)]|$)`)],
];

/** Finds a weapon's details in running text, such as `Maul (cost 5, -1 to hit)`. */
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
