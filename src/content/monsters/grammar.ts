/**
 * The grammar of a list of attacks, or of their damage. Every token is given a part or kept aside.
 *
 *     list   = attack { ("and" | "," | "/" | "or") attack }
 *     attack = [count] name [damage | "(" list ")"] { "+" rider }
 */
import { InputError } from '../../core/errors.ts';
import { quote } from '../tables/read/report.ts';

export interface Attack {
  /** How it is joined to the one before. A rider comes only at times, as a hug or a poison does. */
  joint: 'and' | 'or' | 'rider';
  text: string;
  count?: number;
  name: string;
  /** Dice or points as written, or `WEAPON`. */
  damage?: string;
  /** What it says besides, such as a reach or a bonus to hit. */
  readonly asides: string[];
  /** Why it must be checked, if it becomes a blow. */
  readonly doubts: string[];
}

/** Among attacks a number counts blows, in a list of damage it is points, and in brackets either. */
export type Setting = 'attacks' | 'damage' | 'brackets';

/** The damage of a blow that the book gives only as "by weapon". */
export const WEAPON = 'weapon';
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
const FILLER = /^(?:damage|dmg|hp|points?|pts?|each|attacks?|doing|melee|of)$/i;
/** Dice of an element come with every blow. */
const ELEMENT =
  /^(?:fire|flame|heat|cold|frost|acid|lightning|electric\w*|shock|thunder|necrotic|radiant|psychic|force)$/i;
const FOLLOW_UP = /\b(?:hug|rend|rake|squeeze|swallow|hold)/i;
const CONDITION =
  /\b(?:if|when|unless|only|once|twice|thrice|pair|both|several|save|recharge|double[ds]?|per (?:head|hit die|hd|level)|by hd|up to)\b/i;

interface Token {
  readonly kind: string | undefined;
  readonly text: string;
  readonly index: number;
}

export const diceIn = (text: string): string[] =>
  text.match(new RegExp(String.raw`(?<![\p{L}\d])${DIE}`, 'giu')) ?? [];

export const leftOver = (text: string): string => `The dice in ${quote(text)} are in no blow.`;

/** If `hasDamageApart`, dice that open an attack count its blows, as in `1d4 spikes`. */
export function parseAttacks(text: string, setting: Setting, hasDamageApart = false): Attack[] {
  const groups: { joint: Token | undefined; tokens: Token[] }[] = [
    { joint: undefined, tokens: [] },
  ];
  for (const match of text.matchAll(TOKEN)) {
    const token = {
      kind: KINDS[match.indexOf(match[0], 1) - 1],
      text: match[0],
      index: match.index,
    };
    if (token.kind === 'or' || token.kind === 'and' || token.kind === 'plus')
      groups.push({ joint: token, tokens: [] });
    else groups.at(-1)?.tokens.push(token);
  }
  const attacks: Attack[] = [];
  for (const { joint, tokens } of groups) {
    const [first, last = first] = [tokens[0], tokens.at(-1)];
    if (!first || !last) continue;
    const written = text.slice(first.index, last.index + last.text.length);
    const attack = parseAttack(written, tokens, setting, hasDamageApart);
    const before = attacks.at(-1);
    const isLasting = tokens.some(({ kind }) => kind === 'rate');
    if (joint?.kind === 'or') attack.joint = 'or';
    else if (before && isLasting) attack.joint = 'rider';
    else if (before && joint?.kind === 'plus') {
      // `+ 1 bite` and `+ bite (1d6)` are attacks, `+ 1d6 fire` is more damage, and the rest are riders.
      const isAttack =
        setting === 'attacks' &&
        (attack.count !== undefined || (attack.damage !== undefined && first.kind === 'word'));
      const isBare = attack.name === '' && setting !== 'damage';
      if (
        !isAttack &&
        before.damage &&
        attack.damage &&
        attack.asides.length === 0 &&
        before.joint !== 'rider' &&
        (isBare || ELEMENT.test(attack.name))
      ) {
        before.damage += `+${attack.damage}`;
        before.text += ` + ${written}`;
        if (!isBare) before.asides.push(attack.name);
        continue;
      }
      if (!isAttack || FOLLOW_UP.test(attack.name)) attack.joint = 'rider';
    }
    attacks.push(attack);
  }
  return attacks;
}

function parseAttack(
  text: string,
  tokens: readonly Token[],
  setting: Setting,
  hasDamageApart: boolean,
): Attack {
  const attack: Attack = { joint: 'and', text, name: '', asides: [], doubts: [] };
  const words: string[] = [];
  const unplaced = `A number in ${quote(text)} is not understood.`;
  tokens.forEach(({ kind, text: token }, index) => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    const isFigure = kind === 'dice' || kind === 'range' || kind === 'number';
    if (kind === 'slip')
      throw new InputError(`${quote(token)} is not a dice roll. Write it like 1d6 or 2d4+1.`);
    if (kind === 'word') words.push(...(FILLER.test(token) ? [] : [token]));
    else if (kind === 'brackets') readBrackets(attack, token.replace(/^\(|\)$/g, ''), setting);
    else if (
      isFigure &&
      attack.count === undefined &&
      attack.damage === undefined &&
      words.length === 0 &&
      isCount(tokens.slice(index), setting, hasDamageApart)
    ) {
      attack.count = countOf(/^\w+?(?=d|\b)/.exec(token)?.[0] ?? '') || 1;
      if (kind !== 'number')
        attack.doubts.push(`The count in ${quote(text)} varies, and the least was taken.`);
    } else if (kind === 'number' && before?.kind === 'times') multiply(attack, countOf(token));
    else if (
      isFigure &&
      attack.damage === undefined &&
      (kind !== 'number' || isPoints(index, next, setting))
    )
      attack.damage = token.replace('to', '-');
    else if (kind === 'dice' || (isFigure && setting !== 'brackets')) {
      attack.asides.push(token);
      attack.doubts.push(kind === 'dice' ? leftOver(text) : unplaced);
    } else if (
      kind === 'bonus' &&
      setting !== 'attacks' &&
      /^weapon/i.test(before?.text ?? '') &&
      !attack.damage
    )
      attack.damage = WEAPON + token;
    else if (kind !== 'times') attack.asides.push(token);
    const followsDamage =
      attack.damage !== undefined &&
      attack.asides.includes(token) &&
      setting !== 'attacks' &&
      !token.endsWith('hit');
    if (kind === 'bonus' && (token.includes('/') || followsDamage)) attack.doubts.push(unplaced);
    if (kind === 'rate' && /^\d/.test(token))
      attack.doubts.push(`${quote(text)} is not made every turn.`);
  });
  attack.name = words.join(' ');
  if (/\b(?:weapons?|wpn)$|\bweapon type/i.test(attack.name) && !hasDamageApart)
    attack.damage ??= WEAPON;
  if (CONDITION.test(attack.name) || words.length > 4)
    attack.doubts.push(`${quote(text)} may not be a plain blow.`);
  return attack;
}

/** Whether the figure that opens some tokens says how many blows there are. */
function isCount(
  [figure, ...rest]: readonly Token[],
  setting: Setting,
  hasDamageApart: boolean,
): boolean {
  const [next] = rest;
  if (next?.kind === 'times') return figure?.kind === 'number' || rest[1]?.kind !== 'number';
  const precedesDamage = rest.some(
    ({ kind, text }) =>
      kind === 'dice' || (kind === 'brackets' && /^\((?:\+\d+, )?\d*[d-]\d/.test(text)),
  );
  if (figure?.kind === 'number') {
    if (setting === 'attacks') return !/^(?:damage|dmg|hp|points?)$/i.test(next?.text ?? '');
    return (
      next?.kind === 'word' && !FILLER.test(next.text) && (setting === 'brackets' || precedesDamage)
    );
  }
  const isPlural = rest.some(
    ({ kind, text }, index) =>
      kind === 'word' && /[^s]s$/i.test(text) && rest[index + 1]?.kind === 'brackets',
  );
  return (
    setting === 'attacks' &&
    (hasDamageApart ||
      (next?.kind === 'word' && (precedesDamage || (isPlural && /^\d/.test(figure?.text ?? '')))))
  );
}

const isPoints = (index: number, next: Token | undefined, setting: Setting): boolean =>
  (setting !== 'attacks' && index === 0) || /^(?:damage|dmg|hp|points?)$/i.test(next?.text ?? '');

/** `1d4 × 2` is two blows, but `1 × bite (1d4 × 10)` is one of 10 to 40. */
function multiply(attack: Attack, times: number): void {
  const { count, damage = '', text } = attack;
  if (count === undefined && times < 10) attack.count = times;
  else {
    attack.damage = damage.replace(/^(\d*)(?=d\d+$)/, (dice) => `${Number(dice || 1) * times}`);
    attack.doubts.push(
      `Dice cannot be multiplied, so ${quote(text)} was taken as ${attack.damage}.`,
    );
  }
}

function readBrackets(attack: Attack, inner: string, setting: Setting): void {
  const times = /^[x×] ?(\d+)$|^(\d+) ?[x×]$/i.exec(inner);
  if (times) {
    multiply(attack, Number(times[1] ?? times[2]));
    return;
  }
  const parts = parseAttacks(inner, 'brackets');
  const rolled = parts.find(({ damage }) => damage && !damage.startsWith(WEAPON));
  // Of `5 (1d6 + 2)`, the dice are taken.
  const isOpen =
    attack.damage === undefined || (/^\d+$/.test(attack.damage) && diceIn(inner).length > 0);
  const taken = isOpen
    ? (rolled ?? (setting === 'attacks' ? parts.find(({ damage }) => damage) : undefined))
    : undefined;
  if (!taken?.damage) {
    attack.asides.push(inner);
    if (rolled && rolled.joint !== 'or' && !/^or /.test(inner))
      attack.doubts.push(leftOver(attack.text));
    return;
  }
  attack.damage = taken.damage;
  attack.doubts.push(...taken.doubts);
  if (taken.count !== undefined && attack.count === undefined) attack.count = taken.count;
  else if (taken.count !== undefined && taken.count !== attack.count) multiply(attack, taken.count);
  attack.asides.push(...[taken.name, ...taken.asides].filter(Boolean));
  const others = parts.filter((part) => part !== taken);
  // `2 fists (1d6/1d6)` gives the damage of each.
  const isSpeltOut =
    others.length > 0 &&
    others.length + 1 === (attack.count ?? others.length + 1) &&
    others.every(({ damage, joint }) => damage === taken.damage && joint === 'and');
  if (isSpeltOut) attack.count = others.length + 1;
  for (const { joint, text, damage = WEAPON } of isSpeltOut ? [] : others) {
    attack.asides.push(joint === 'or' ? `or ${text}` : text);
    if (joint !== 'or' && !damage.startsWith(WEAPON)) attack.doubts.push(leftOver(text));
    if (/^\d\/day|^recharge|^once/i.test(text))
      attack.doubts.push(`${quote(attack.text)} is not made every turn.`);
  }
}
