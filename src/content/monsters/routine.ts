/** Reads a book's attacks, and its damage if that is given apart, as the dice of each blow. */
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, range, sum } from '../../core/lists.ts';
import { type Attack, readAttack, WEAPON } from './attack.ts';
import { outsideBrackets } from './stats.ts';

export interface Routine {
  /** The damage of each blow, as written, or `WEAPON`. */
  readonly blows: readonly string[];
  readonly leftOut: readonly string[];
  /** Whether the attacks and the damage could not be paired for sure. */
  readonly isGuess?: boolean;
}

const OR = /(?:[,;] ?| )or /gi;
/** What parts two attacks. A plus does only between names, since `1d8 + poison` is one attack. */
const AND =
  /[,;&]|\/(?! ?(?:round|turn|rd|day)\b)| and |(?<=\)) ?(?:\+|plus) (?=[^(]*\(|\d+ ?\p{L}{2})|(?<=\p{L}) \+ (?=\d+ \p{L})/giu;
const CRITICAL = /\/(?:1[5-9]-20|[x×]\d)/g;
/** `1d3/1d3/2-8`, or `1/1/1d4`. */
const DAMAGE_LIST = /^(?=.*\d[d-]\d)\d[\dd+ -]*(?:\/ ?\d[\dd+ -]*)+(?![\p{L}×(])/iu;

function splitOutside(text: string, separator: RegExp): string[] {
  const cuts = [...outsideBrackets(text).matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts
    .map((start, index) => text.slice(start, cuts[index]?.index).trim())
    .filter((part) => part !== '');
}

const rolls = (attacks: readonly Attack[]): boolean =>
  attacks.some(({ dice }) => dice !== undefined && dice !== WEAPON);

const total = (attacks: readonly Attack[]): number => sum(attacks.map(({ count = 1 }) => count));

/** The text with its square brackets, critical hits and spaces within dice set right. */
const tidied = (text: string): string =>
  text
    .replace(CRITICAL, '')
    .replace(/\[([^[\]]*\([^[\]]*)\]/g, '$1')
    .replace(/\[([^[\]]*)\]/g, '($1)')
    .replace(/(?<=\(\d+) ?d ?(?=\d)/gi, 'd');

/** The list in the brackets of `3 (2 claws, bite)` or `claw/claw/bite (1d3/1d3/1d6)`. */
function unbracketed(routine: string): string {
  const [, head = '', inner = ''] = /^([^()]*)\(([^()]+)\)$/.exec(routine) ?? [];
  if (DAMAGE_LIST.test(inner)) return inner;
  const count = /^(\d+) ?[x×]? ?$/.exec(head)?.[1];
  if (count === undefined || /^\d+$/.test(inner)) return routine;
  const [first = ''] = splitOutside(inner, OR);
  const hasCounts = splitOutside(first, AND).length > 1 || /^\d+ \p{L}/u.test(first);
  return hasCounts ? inner : `${count} × ${inner}`;
}

function readAttacks(routine: string, isDamage: boolean): Attack[] {
  const areDamage = isDamage || DAMAGE_LIST.test(routine);
  const attacks = splitOutside(routine, AND).map((item) => readAttack(item, areDamage));
  const inBrackets = ({ text, dice }: Attack): boolean =>
    dice !== undefined && !outsideBrackets(text).includes(dice);
  if (areDamage || !attacks.some(inBrackets)) return attacks;
  // Once damage is in brackets, dice outside them are something else, such as how many appear.
  return attacks.map((attack) =>
    inBrackets(attack) || attack.count || attack.dice === WEAPON
      ? attack
      : { ...attack, dice: undefined },
  );
}

/** The first routine that has dice, or else the first, and the others as text. */
function firstRoutine(text: string, isDamage: boolean): { attacks: Attack[]; others: string[] } {
  const written = splitOutside(tidied(text), OR);
  const routines = isDamage
    ? written
    : written.flatMap((one) => splitOutside(unbracketed(one), OR));
  const read = routines.map((routine) => readAttacks(routine, isDamage));
  const chosen = Math.max(0, read.findIndex(rolls));
  const others = routines.filter((_, index) => index !== chosen).map((routine) => `or ${routine}`);
  return { attacks: read[chosen] ?? [], others };
}

function blowsOf(attacks: readonly Attack[]): string[] {
  const dealing = attacks.filter(({ dice }) => dice !== undefined);
  if (total(dealing) > LIMITS.attacks) {
    throw new InputError(`It has more attacks in a turn than the limit of ${LIMITS.attacks}.`);
  }
  return dealing.flatMap(({ count = 1, dice = '' }) => range(1, count).map(() => dice));
}

/** Whether an attack says more than its dice do. A long name may: `poisonous bite`. */
const saysMore = ({ name, extra }: Attack): boolean => extra !== '' || name.includes(' ');

function leftOutOf(attack: Attack): string[] {
  const { text, name, dice, extra } = attack;
  if (dice === undefined) return [/^\+\d+$/.test(text) ? `${text} to hit` : text];
  return saysMore(attack) ? [[name, extra].filter((part) => part !== '').join(': ')] : [];
}

/** A name in the singular or the plural: `hoof` and `hooves` have one stem. */
const stem = (name: string): string => name.toLowerCase().replace(/^per |(?:ves|f|e?s|e)\b/g, '');

const namesakeIn = (attacks: readonly Attack[], { name }: Attack): Attack | undefined =>
  name === '' ? undefined : attacks.find((attack) => stem(attack.name) === stem(name));

/** Gives each damage the count of its attack: by name, or else by place. */
function paired(attacks: readonly Attack[], damage: readonly Attack[]): Attack[] | undefined {
  const counted = (countFor: (one: Attack, index: number) => number | undefined): Attack[] =>
    damage.map((one, index) => ({ ...one, count: one.count ?? countFor(one, index) }));
  const dealing = damage.filter(({ dice }) => dice !== undefined);
  const names = new Set(dealing.map(({ name }) => name).filter((name) => name !== ''));
  if (names.size === dealing.length && dealing.some((one) => namesakeIn(attacks, one))) {
    return counted((one) => namesakeIn(attacks, one)?.count);
  }
  // With `2 stings`, `1d4, poison` is the damage of each. With `2`, it is of one and the other.
  const isOneKind = attacks.length === 1 && at(attacks, 0).name !== '';
  const isSpeltOut = total(isOneKind ? dealing : damage) === total(attacks);
  if (attacks.length === 0 || isSpeltOut) return [...damage];
  if (damage.length === attacks.length) return counted((_, index) => at(attacks, index).count);
  const isForAll = attacks.length === 1 || /\beach\b/i.test(at(dealing, 0).text);
  return dealing.length === 1 && isForAll ? counted(() => total(attacks)) : undefined;
}

/** Of routines joined by "or", the first is taken. */
export function readRoutine(attacksText: string, damageText: string): Routine {
  const { attacks, others } = firstRoutine(attacksText, false);
  const damage = firstRoutine(damageText, true);
  const isApart =
    rolls(damage.attacks) || (!rolls(attacks) && damage.attacks.some(({ dice }) => dice));
  if (!isApart) {
    const unused = damageText === '' ? [] : [`Damage: ${damageText}`];
    const leftOut = [...attacks.flatMap(leftOutOf), ...others, ...unused];
    return { blows: blowsOf(attacks), leftOut };
  }
  const counted = attacks.filter(({ count, name }) => count !== undefined || name !== '');
  const pairs = paired(counted, damage.attacks);
  const blows = blowsOf(pairs ?? damage.attacks);
  const isAllUsed =
    others.length === 0 && !attacks.some(saysMore) && blows.length === total(counted);
  const unused = isAllUsed || attacksText === '' ? [] : [`Attacks: ${attacksText}`];
  // A word after the dice that names no attack says something else: `1d6 poison`.
  const asides = damage.attacks.flatMap((one) =>
    one.name === '' || namesakeIn(attacks, one) || one.dice === WEAPON
      ? leftOutOf(one)
      : [one.text],
  );
  return { blows, leftOut: [...unused, ...asides, ...damage.others], isGuess: !pairs };
}
