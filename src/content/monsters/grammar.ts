/**
 * The grammar of a list of attacks, or of their damage. Every token is given a part or kept aside.
 *
 *     list   = attack { ("and" | "," | "/" | "or") attack }
 *     attack = [count] name [damage | "(" list ")"] { "+" rider }
 */
import { InputError } from '../../core/errors.ts';
import { isMissile } from '../missiles.ts';
import { quote } from '../tables/read/report.ts';
import { countOf, diceIn, type Token, tokensIn } from './tokens.ts';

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

const FILLER = /^(?:damage|dmg|hp|points?|pts?|each|attacks?|doing|melee|of)$/i;
/** Dice of an element come with every blow. */
const ELEMENT =
  /^(?:fire|flame|heat|cold|frost|acid|lightning|electric\w*|shock|thunder|necrotic|radiant|psychic|force)$/i;
const FOLLOW_UP = /\b(?:hug|rend|rake|squeeze|swallow|hold)/i;
const CONDITION =
  /\b(?:if|when|unless|only|once|twice|thrice|defensive|pair|both|several|save|recharge|double[ds]?|per (?:head|hit die|hd|level)|by hd|up to)\b/i;

/** In books that name their distances, a tentacle may be `near`, but only a missile is `far`. */
const AT_A_DISTANCE = /\b(?:ranged?|far)\b/i;
const ALSO_CLOSE = /\b(?:close|melee|reach|or)\b/i;

/** Whether an attack is plainly ranged, by its name or by the range that it is given. */
export function isRanged({ name, asides }: Attack): boolean {
  const said = [name, ...asides].filter((words) => !ALSO_CLOSE.test(words));
  return isMissile(name) || said.some((words) => AT_A_DISTANCE.test(words));
}

export const leftOver = (text: string): string => `The dice in ${quote(text)} are in no blow.`;

/** If `hasDamageApart`, dice that open an attack count its blows, as in `1d4 spikes`. */
export function parseAttacks(text: string, setting: Setting, hasDamageApart = false): Attack[] {
  const groups: { joint: Token | undefined; tokens: Token[] }[] = [
    { joint: undefined, tokens: [] },
  ];
  for (const token of tokensIn(text)) {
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
    if (joint?.kind === 'or') attack.joint = 'or';
    else if (before && tokens.some(({ kind }) => kind === 'rate')) attack.joint = 'rider';
    else if (before && joint?.kind === 'plus') {
      // `+ 1 bite` and `+ bite (1d6)` are attacks, `+ 1d6 fire` is more damage, and the rest ride.
      const isOwn = attack.count !== undefined || (attack.damage && first.kind === 'word');
      const isAttack = setting === 'attacks' && isOwn;
      if (!isAttack && addsTo(before, attack, setting)) {
        before.damage += `+${attack.damage}`;
        before.text += ` + ${written}`;
        if (attack.name !== '') before.asides.push(attack.name);
        continue;
      }
      if (!isAttack || FOLLOW_UP.test(attack.name)) attack.joint = 'rider';
    }
    attacks.push(attack);
  }
  return attacks;
}

/** Whether dice after a plus come with every blow. In a list of damage, bare ones may be a hug's. */
function addsTo(before: Attack, { name, damage, asides }: Attack, setting: Setting): boolean {
  if (!before.damage || before.joint === 'rider' || !damage || asides.length > 0) return false;
  return name === '' ? setting !== 'damage' : ELEMENT.test(name);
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
  const setAside = (token: string, doubt: string | false): void => {
    attack.asides.push(token);
    if (doubt) attack.doubts.push(doubt);
  };

  /** Dice, a range or a number is the count, a multiplier or the damage, or else is left over. */
  function placeFigure({ kind, text: figure }: Token, index: number): void {
    const isFirst = attack.count === undefined && !attack.damage && words.length === 0;
    const isDamage = kind !== 'number' || isPoints(index, tokens[index + 1], setting);
    if (isFirst && isCount(tokens.slice(index), setting, hasDamageApart)) {
      attack.count = countOf(/^\w+?(?=d|\b)/.exec(figure)?.[0] ?? '') || 1;
      if (kind !== 'number')
        attack.doubts.push(`The count in ${quote(text)} varies, and the least was taken.`);
    } else if (kind === 'number' && tokens[index - 1]?.kind === 'times')
      multiply(attack, countOf(figure));
    else if (isDamage && !attack.damage) attack.damage = figure.replace('to', '-');
    else setAside(figure, kind === 'dice' ? leftOver(text) : setting !== 'brackets' && unplaced);
  }

  /** A bonus is to hit, unless it follows the damage. `+9/+4` is of two blows. */
  function placeBonus(bonus: string): void {
    const isOfDamage = setting !== 'attacks' && !bonus.endsWith('hit');
    if (isOfDamage && !attack.damage && /^weapon/i.test(words.at(-1) ?? ''))
      attack.damage = WEAPON + bonus;
    else
      setAside(bonus, (bonus.includes('/') || (isOfDamage && Boolean(attack.damage))) && unplaced);
  }

  for (const [index, token] of tokens.entries()) {
    switch (token.kind) {
      case 'slip':
        throw new InputError(
          `${quote(token.text)} is not a dice roll. Write it like 1d6 or 2d4+1.`,
        );
      case 'word':
        if (!FILLER.test(token.text)) words.push(token.text);
        break;
      case 'brackets':
        readBrackets(attack, token.text.replace(/^\(|\)$/g, ''), setting);
        break;
      case 'bonus':
        placeBonus(token.text);
        break;
      case 'rate':
        setAside(token.text, /^\d/.test(token.text) && `${quote(text)} is not made every turn.`);
        break;
      case 'measure':
        setAside(token.text, false);
        break;
      case 'times':
        break;
      default:
        placeFigure(token, index);
    }
  }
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
