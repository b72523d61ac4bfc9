/** Amounts, as the sentence of an ability has them. */
import type { Amount } from '../../core/ability.ts';
import { isPlain, parseAmount, parseComparison } from '../../core/amount.ts';
import { makeDice } from '../../core/dice.ts';
import type { Expression, Sign } from '../../core/expression.ts';
import { foldName } from '../../core/names.ts';
import { NAMES } from './amount-names.ts';

const SYMBOLS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

const isHalf = (part: Expression): boolean =>
  part.kind === '/' && part.right.kind === 'number' && part.right.value === 2;

/** How tightly its words hold together. */
function gripOf(part: Expression): number {
  if (part.kind === '+' || part.kind === '-' || part.kind === 'minus') return 0;
  if (part.kind === 'dice') return part.dice.modifier === 0 ? 2 : 0;
  return ['number', 'name', 'handful'].includes(part.kind) ? 2 : 1;
}

const held = (part: Expression, grip: number): string =>
  gripOf(part) < grip ? `(${inWords(part)})` : inWords(part);

function facesIn({ left, right }: Extract<Expression, { kind: 'showing' }>): string {
  const [least, most] = [held(left, 2), held(right, 2)];
  return least === most ? least : `${least} to ${most}`;
}

function inWords(part: Expression): string {
  switch (part.kind) {
    case 'number':
      return String(part.value);
    case 'dice':
      return makeDice(part.dice);
    case 'handful':
      return part.count.kind === 'name' && foldName(part.count.name) === 'spent'
        ? `a d${part.sides} for each spent`
        : `(${inWords(part.count)})d${part.sides}`;
    case 'name': {
      const word = NAMES.get(foldName(part.name));
      if (part.ofFoe) return `the foe's ${word ? 'level' : part.name}`;
      return word?.says ?? part.name;
    }
    case 'minus':
      return `−${held(part.of, 2)}`;
    case 'showing':
      return `the number of dice that show ${facesIn(part)}`;
    case 'min':
    case 'max':
      return `the ${part.kind === 'min' ? 'lower' : 'higher'} of ${held(part.left, 2)} and ${held(part.right, 2)}`;
    default: {
      if (isHalf(part)) return `half ${held(part.left, 2)}`;
      const isSum = gripOf(part) === 0;
      const right = held(part.right, part.kind === '+' ? 0 : isSum ? 1 : 2);
      return `${held(part.left, isSum ? 0 : 2)} ${SYMBOLS[part.kind]} ${right}`;
    }
  }
}

const expressionOf = (amount: Amount): Expression =>
  typeof amount === 'number' ? { kind: 'number', value: amount } : parseAmount(amount);

export const amountInWords = (amount: Amount): string => inWords(expressionOf(amount));

/** An amount or a check as it was written, less the marks that only a keyboard needs. */
export const asShown = (amount: Amount): string =>
  String(amount)
    .replaceAll('"', '')
    .replaceAll('*', '×')
    .replace(' >= ', ' ≥ ')
    .replace(' <= ', ' ≤ ');

/** An amount that is written with a minus in front, without it. */
function withoutMinus(part: Expression): Expression | undefined {
  if (part.kind === 'number') return part.value < 0 ? { ...part, value: -part.value } : undefined;
  if (part.kind === 'minus') return part.of;
  const left = part.kind === '*' || part.kind === '/' ? withoutMinus(part.left) : undefined;
  return left && 'left' in part ? { ...part, left } : undefined;
}

/** An amount that may add or take away. */
export class Quantity {
  readonly isLoss: boolean;
  readonly #size: Expression;

  constructor(amount: Amount, maySubtract = true) {
    const expression = expressionOf(amount);
    const loss = maySubtract ? withoutMinus(expression) : undefined;
    this.isLoss = loss !== undefined;
    this.#size = loss ?? expression;
  }

  /** `1d6 HP`, `1 Magic for each die that shows 6`, or `HP equal to Might`. */
  of(unit: string): string {
    const size = this.#size;
    if (isPlain(size)) return `${inWords(size)} ${unit}`;
    if (size.kind === 'showing') return `1 ${unit} for each die that shows ${facesIn(size)}`;
    const isRoll = size.kind === 'name' && foldName(size.name) === 'roll';
    return isRoll && unit === 'HP' ? inWords(size) : `${unit} equal to ${inWords(size)}`;
  }

  /** `2 more` or `1d6 less`, for an amount that is plain. */
  get #moreOrLess(): string {
    return `${inWords(this.#size)} ${this.isLoss ? 'less' : 'more'}`;
  }

  /** `the blow deals 2 more`, or `the damage falls by the roll`. */
  get onTheBlow(): string {
    if (isPlain(this.#size)) return `the blow deals ${this.#moreOrLess}`;
    return `the damage ${this.isLoss ? 'falls' : 'rises'} by ${inWords(this.#size)}`;
  }

  /** `I have 2 more Attack`, or `I add Might to my Attack`. */
  onMy(figure: string): string {
    if (isPlain(this.#size)) return `I have ${this.#moreOrLess} ${figure}`;
    const size = inWords(this.#size);
    return this.isLoss ? `I take ${size} off my ${figure}` : `I add ${size} to my ${figure}`;
  }
}

const SIGN_WORDS: Readonly<Record<Sign, readonly [string, string]>> = {
  '<': ['is below', 'is at least'],
  '<=': ['is at most', 'is above'],
  '=': ['is', 'is not'],
  '!=': ['is not', 'is'],
  '>=': ['is at least', 'is below'],
  '>': ['is above', 'is at most'],
};

/** As it holds, and as it does not. */
export function comparisonInWords(text: string): [string, string] {
  const { left, sign, right } = parseComparison(text);
  if (sign === '>=' && left.kind === 'name' && foldName(left.name) === 'matches') {
    return [`at least ${held(right, 2)} dice match`, `fewer than ${held(right, 2)} dice match`];
  }
  const [holds, fails] = SIGN_WORDS[sign];
  const say = (verb: string): string => `${inWords(left)} ${verb} ${inWords(right)}`;
  return [say(holds), say(fails)];
}
