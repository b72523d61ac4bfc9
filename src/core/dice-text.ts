import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { range } from './lists.ts';

/** Dice to add up, such as `2d4+1`. */
export interface Dice {
  /** The number of sides of each die. */
  readonly sides: readonly number[];
  readonly modifier: number;
  /** Absent when every die counts. */
  readonly pools?: readonly Pool[];
}

/** Like dice of which only some count, such as `4d6kh3`. */
export interface Pool {
  /** The index of its first die. */
  readonly first: number;
  readonly count: number;
  readonly kept: number;
  readonly keeps: 'highest' | 'lowest';
}

const LONGEST_EXPRESSION = 1_000;
const USUAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];

const TERM = /([+-]{0,2})(?:(\d*)d(\d+|%)(?:(k[hl]?)(\d*))?|(\d+))/gy;
const RANGE = /(?<=^|\+)(\d+)-(\d+)(?![\dd])/g;
/** Books use these for a table's tens and units. A die of so many sides is written `1d66`. */
const DIGIT_DICE = /(?<!\d)d(666?)(?!\d)/g;
/** What the blow is called: the `bite` of `2d6 bite`. */
const LABEL = / \(?\p{L}[\p{L}\p{M} ,'’-]*\)?$/u;
/** Words that would change the total, and so cannot be passed over as a label. */
const ARITHMETIC =
  /(?<!\p{L})(?:[dkx]|[dk][hl]|plus|minus|less|times|per|twice|thrice|(?:doubl|tripl|hal[fv]|keep|drop|high|low|best|worst|re-?roll|explod|divid|multipl|(?:dis)?adv)\p{L}*|m(?:in|ax)(?:imum)?)(?!\p{L})/u;

/** Any minus, hyphen or dash as `-`. */
export const plainDashes = (text: string): string =>
  text.replace(/[\p{Dash}\u00ad\u02d7\u2043\u2796]/gu, '-');

const tidy = (text: string): string => plainDashes(text).toLowerCase().replace(/\s+/g, ' ').trim();

const closeUp = (text: string): string => text.replace(/ ?(k[hl]?|[-+d()]) ?/g, '$1');

function opensWithRange(expression: string): boolean {
  const [first] = expression.matchAll(RANGE);
  return first?.index === 0 && Number(first[1]) < Number(first[2]);
}

/**
 * Reads dice as books write them: `d20`, `2d4 + 1`, `d%`, `4d6kh3`, `2-8`, `3 (1d6)` or `2d6 bite`.
 * A plain number is a roll of no dice.
 */
export function parseDice(text: string): Dice {
  const expression = expressionIn(text);
  const terms = [...expression.matchAll(TERM)];
  const unsigned = terms.slice(1).some((term) => term[1] === '');
  if (terms.length === 0 || unsigned || terms.map((term) => term[0]).join('') !== expression) {
    const shown = text.slice(0, LIMITS.nameLength);
    throw new InputError(`"${shown}" is not a dice roll. Write it like 1d6 or 2d4+1.`);
  }
  const [digitDice] = expression.matchAll(DIGIT_DICE);
  if (digitDice) {
    const [die] = digitDice;
    throw new InputError(
      `What does ${die} mean here? For one die of ${digitDice[1]} sides, write 1${die}. A d6 for each digit cannot be rolled as a total.`,
    );
  }
  const sides: number[] = [];
  const pools: Pool[] = [];
  let modifier = 0;
  for (const [, signs = '', howMany, die, keep, keptText, number] of terms) {
    const negative = signs.replaceAll('+', '') === '-';
    if (number !== undefined) {
      modifier += negative ? -Number(number) : Number(number);
      continue;
    }
    const count = Number(howMany || 1);
    const size = die === '%' || die === '00' ? 100 : Number(die);
    if (negative) throw new InputError('Dice can only be added. Subtract a number instead.');
    if (count < 1 || sides.length + count > LIMITS.dice) {
      throw new InputError(`A roll has from 1 to ${LIMITS.dice} dice.`);
    }
    if (size < 1 || size > LIMITS.sides) {
      throw new InputError(`A die has from 1 to ${LIMITS.sides} sides.`);
    }
    const kept = keep === undefined ? count : Number(keptText || 1);
    if (kept !== count) {
      checkPool(count, kept, size);
      pools.push({ first: sides.length, count, kept, keeps: keep === 'kl' ? 'lowest' : 'highest' });
    }
    sides.push(...range(1, count).map(() => size));
  }
  if (!(Math.abs(modifier) <= LIMITS.hp)) {
    throw new InputError(`A roll can add or subtract at most ${LIMITS.hp}.`);
  }
  return pools.length === 0 ? { sides, modifier } : { sides, modifier, pools };
}

function checkPool(count: number, kept: number, size: number): void {
  if (kept < 1 || kept > count) {
    throw new InputError(`Of ${count}d${size} you can keep from 1 to ${count}, not ${kept}.`);
  }
  if (count > LIMITS.poolDice || size > LIMITS.poolSides) {
    throw new InputError(
      `Dice can be kept from at most ${LIMITS.poolDice}, of up to ${LIMITS.poolSides} sides.`,
    );
  }
}

/** The text as a sum alone: with no label, no average beside the dice, and dice for its ranges. */
function expressionIn(text: string): string {
  const whole = tidy(text);
  if (whole.length > 3 * LONGEST_EXPRESSION) return '';
  const label = LABEL.exec(whole)?.[0] ?? '';
  const written = closeUp(
    ARITHMETIC.test(label) ? whole : whole.slice(0, whole.length - label.length),
  );
  const inBrackets = /^(?:\d+(?:[.-]\d+)?)?\(([^()]+)\)$/.exec(written)?.[1];
  const expression = inBrackets ?? written.replace(/\(\d+(?:\.5)?\)$/, '');
  const ranged = opensWithRange(expression);
  // In `2 claws` the number counts blows, so only a roll may have anything beside it.
  const rolled = ranged || expression.includes('d');
  if (expression.length > LONGEST_EXPRESSION || (!rolled && expression !== closeUp(whole))) {
    return '';
  }
  if (!ranged) return expression;
  return expression.replace(RANGE, (subtraction, least: string, most: string) =>
    Number(least) < Number(most) ? rangeAsDice(Number(least), Number(most)) : subtraction,
  );
}

function rangeAsDice(least: number, most: number): string {
  const spanning = (count: number): string => {
    const bonus = least - count;
    return `${count}d${(most - least) / count + 1}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  };
  const isUsual = (count: number): boolean => USUAL_DICE.includes((most - least) / count + 1);
  const count = [least, 1].find(isUsual);
  if (count !== undefined) return spanning(count);
  const instead = [1, 2, 3, 4].filter((dice) => dice === 1 || isUsual(dice)).slice(0, 2);
  throw new InputError(
    `No usual dice roll ${least}-${most}. Write the dice, such as ${instead.map(spanning).join(' or ')}.`,
  );
}

/**
 * Dice or a check that version 1 stored, as text that means the same today, with its dice in the
 * same order. Version 1 read `2-8` as a subtraction, and `d66` as one die.
 */
export function fromVersion1Dice(text: string): string {
  const expression = closeUp(tidy(text));
  const rewritten = expression.replace(DIGIT_DICE, '1$&');
  if (opensWithRange(rewritten)) return `+${rewritten}`;
  return rewritten === expression ? text : rewritten;
}
