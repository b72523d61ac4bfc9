/** Makes a turn's blows of a book's attacks and damage, and accounts for all else that they say. */
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at, range, sum } from '../../core/lists.ts';
import { counted } from '../../core/wording.ts';
import { quote } from '../tables/read/report.ts';
import { type Attack, isRanged, leftOver, parseAttacks } from './grammar.ts';
import {
  byName,
  byOrder,
  type Choice,
  dealing,
  noDamage,
  type Pair,
  rolls,
  stemsOf,
  total,
} from './pairing.ts';
import { diceIn } from './tokens.ts';

export interface Blow {
  /** As written, where `WEAPON` may stand for the dice. */
  readonly damage: string;
  readonly ranged: boolean;
}

export interface Routine {
  readonly blows: readonly Blow[];
  readonly leftOut: readonly string[];
  /** Each reason to check it. */
  readonly doubts: readonly string[];
}

export function readRoutine(attacksGiven: string, damageGiven: string): Routine {
  const leftOut: string[] = [];
  const doubts: string[] = [];
  const [attacksText, damageText] = parted(
    firstRoutine(attacksGiven, leftOut),
    firstRoutine(damageGiven, leftOut),
  );
  const damage = parseAttacks(damageText, 'damage');
  const attacks = parseAttacks(attacksText, 'attacks', damage.some(rolls));
  const choices = choicesOf(attacks, doubts);
  const isRepeated = (one: Attack, others: readonly Attack[]): boolean =>
    others.some((other) => other.damage === one.damage);

  const isInline =
    !dealing(damage) || (attacks.some(rolls) && (!damage.some(rolls) || choices.every(dealing)));
  const paired = isInline
    ? ownDamage(choices, doubts)
    : (byName(choices, attacks, damage, doubts) ?? byOrder(choices, choicesOf(damage, doubts)));
  const differs = (some: readonly Attack[], others: readonly Attack[]): boolean =>
    some.some((one) => rolls(one) && !isRepeated(one, others));
  if (!paired || (isInline ? differs(damage, attacks) : differs(attacks, damage))) {
    doubts.push(
      `Its attacks, ${quote(attacksText)}, do not match its damage, ${quote(damageText)}.`,
    );
  }
  if (/, or /.test(attacksText) && choices.length > 1 && total(choices) === choices.length) {
    doubts.push(`${quote(attacksText)} may be a choice of one attack.`);
  }
  const pairs = paired ?? byOrder([], choicesOf(damage, []).slice(0, total(choices))) ?? [];
  if (sum(pairs.map(({ count }) => count)) > LIMITS.attacks) {
    throw new InputError(`It has more attacks in a turn than the limit of ${LIMITS.attacks}.`);
  }

  for (const {
    count,
    attack,
    damage: { text },
  } of pairs) {
    // `claws (1d4 × 2)` is two blows, but `bite (1d4 × 2)` may be one that is doubled.
    const isMultiplied = /d\d+ ?[x×] ?\d/.test(text) && /[^s]$/i.test(attack?.name ?? '');
    if (isMultiplied || (attack?.count ?? count) !== count)
      doubts.push(`${quote(text)} was taken as ${counted(count, 'blow')}.`);
  }

  // Where the damage is spelt out blow by blow, no one attack is paired, but all are counted.
  const spelt =
    paired && pairs.every(({ attack }) => !attack) ? choices.map(([first]) => first) : [];
  const used = new Set([...spelt, ...pairs.flatMap((pair) => [pair.attack, pair.damage])]);
  const names = attacks.map(({ name }) => stemsOf(name).join());
  const hasRider = attacks.some(({ joint }) => joint === 'rider');
  let owner: Attack | undefined;
  for (const one of [
    ...attacks,
    ...damage.filter((one) => !isInline || !isRepeated(one, attacks)),
  ]) {
    const { joint, text, name, asides } = one;
    if (joint !== 'rider') owner = one;
    if (used.has(one)) {
      doubts.push(...one.doubts);
      const saysMore =
        asides.length > 0 ||
        name.includes(' ') ||
        (name !== '' && !names.includes(stemsOf(name).join()));
      if (saysMore) leftOut.push([name, asides.join(', ')].filter(Boolean).join(': '));
    } else {
      leftOut.push(joint === 'or' ? `or ${text}` : text);
      // The dice of another choice need no checking, but a rider's add to what the blows deal.
      const isRiding =
        joint === 'rider' ? used.has(owner) : joint === 'and' && hasRider && damage.includes(one);
      if (isRiding && rolls(one)) doubts.push(leftOver(text));
    }
  }
  return { blows: pairs.flatMap(blowsOf), leftOut, doubts };
}

function blowsOf({ count, attack, damage }: Pair): Blow[] {
  const ranged = isRanged(damage) || (attack !== undefined && isRanged(attack));
  return range(1, count).map(() => ({ damage: damage.damage ?? '', ranged }));
}

/** The blows of attacks that each give their own damage. */
function ownDamage(choices: readonly Choice[], doubts: string[]): Pair[] {
  const made = choices.flatMap((choice) => dealing(choice) ?? []);
  const isBracketed = ({ text }: Attack): boolean => text.includes('(');
  // `2 claws, 1 bite (1d6)` may give one damage for both.
  const bare = choices
    .slice(0, choices.findLastIndex(dealing))
    .find((choice) => !dealing(choice) && !choice.some(isBracketed));
  if (bare) doubts.push(noDamage(bare));
  // In `bite (1d6), Herd 2d6`, the second is likelier a stat of another kind.
  const odd =
    made[0] && isBracketed(made[0]) && made.find((attack) => rolls(attack) && !isBracketed(attack));
  if (odd) doubts.push(`${quote(odd.text)} may not be an attack.`);
  const uncounted = made.find(({ count, text }) =>
    (count === undefined ? /\bea(?:ch)?\b/i : /^\d+(?::| -) /i).test(text),
  );
  if (uncounted && (made.length > 1 || uncounted.count === undefined))
    doubts.push(`It is not clear how many blows ${quote(uncounted.text)} is.`);
  return made.map((attack) => ({ count: attack.count ?? 1, attack, damage: attack }));
}

/** The choices of a turn. In `a or 2 b, c`, the book does not say whether c goes with a. */
function choicesOf(attacks: readonly Attack[], doubts: string[]): Choice[] {
  const choices: Choice[] = [];
  const made = attacks.filter(
    ({ joint, name, count, damage }) =>
      joint !== 'rider' && (name || count || damage) && !/^see /i.test(name),
  );
  for (const [index, attack] of made.entries()) {
    const last = choices.at(-1);
    if (attack.joint === 'or' && last) {
      last.push(attack);
      continue;
    }
    const other = last?.slice(1).find((one) => one.count !== undefined || rolls(one));
    if (last && other) {
      doubts.push(`It is not clear how much ${quote(`or ${other.text}`)} replaces.`);
      const isRestated = made
        .slice(index)
        .some(({ name }) => choices.some(([first]) => first?.name === name));
      if ((choices.length === 1 || isRestated) && (rolls(at(last, 0)) || !made.some(rolls))) break;
    }
    choices.push([attack]);
  }
  return choices;
}

/** Parts `3 (2 claws, bite)` and `claw/claw/bite (1d3/1d3/1d6)` as a book with two labels would. */
function parted(attacks: string, damage: string): [attacks: string, damage: string] {
  const [, before = '', inner = ''] =
    /^(\d+)(?::| -) (.*)$/i.exec(attacks) ?? /^([^()]*?) ?\((.*)\)$/.exec(attacks) ?? [];
  const namesThem = /^\d+$/.test(before) && /^(?:\d+ )?\p{L}{2}/u.test(inner);
  if (namesThem && total(choicesOf(parseAttacks(inner, 'attacks'), [])) === Number(before))
    return [inner, damage];
  if (damage !== '') return [attacks, damage];
  if (/^(?=.*\d[d-]\d)\d[\dd+ -]*\/ ?\d[\dd+ -]*(?:$|\/|\+)/i.test(attacks)) return ['', attacks];
  const listsDamage =
    /^[\dd][\dd+ -]*(?:[/,][\dd+ -]+)+$/i.test(inner) && diceIn(before).length === 0;
  return listsDamage ? [before, inner] : [attacks, ''];
}

/** Of whole routines joined by "or", as in `[2 claws, bite] or breath`, the first with dice. */
function firstRoutine(text: string, leftOut: string[]): string {
  const routines = text.split(/(?<=\]) or | or (?=\[)|; or /i).map((routine) =>
    routine
      .replace(/\[([^[\]]*\([^[\]]*)\]/g, '$1')
      .replace(/\[([^[\]]*)\]/g, '($1)')
      .replace(/(?<=\b\d+) ?d (?=\d)|(?<=\(\d+) d(?=\d)/gi, 'd'),
  );
  const first = routines.find((routine) => diceIn(routine).length > 0) ?? at(routines, 0);
  leftOut.push(
    ...routines.filter((routine) => routine !== first).map((routine) => `or ${routine}`),
  );
  return first;
}
