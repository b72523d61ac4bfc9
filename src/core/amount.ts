/** Amounts: arithmetic on numbers, dice and names. `amount-text.ts` reads them. */
import type { Expression, Name, Operator, Sign, Unknown } from './expression.ts';

export {
  compares,
  parseAmount,
  parseComparison,
  renameInAmount,
  writeName,
} from './amount-text.ts';

export const SIGNS: Readonly<Record<Sign, (left: number, right: number) => boolean>> = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '>=': (left, right) => left >= right,
  '>': (left, right) => left > right,
};

/** An expression, and then all that lies within it. */
export function partsOf(expression: Expression): Expression[] {
  if ('left' in expression)
    return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
  if (expression.kind === 'minus') return [expression, ...partsOf(expression.of)];
  return expression.kind === 'handful' ? [expression, ...partsOf(expression.count)] : [expression];
}

export const namesIn = (expression: Expression): Name[] =>
  partsOf(expression).filter((part) => part.kind === 'name');

export const hasDice = (expression: Expression): boolean =>
  partsOf(expression).some(({ kind }) => kind === 'dice' || kind === 'handful');

/** Whether it is a number or dice, and nothing more. */
export const isPlain = ({ kind }: Expression): boolean => kind === 'number' || kind === 'dice';

/** What a number and each operator stand for, in some way of reading an expression. */
export interface Arithmetic<Value> extends Record<Operator, (left: Value, right: Value) => Value> {
  number(value: number): Value;
}

/** `find` is asked for each unknown, from left to right. */
export function interpret<Value>(
  expression: Expression,
  arithmetic: Arithmetic<Value>,
  find: (unknown: Unknown) => Value,
): Value {
  const valueAt = (part: Expression): Value => interpret(part, arithmetic, find);
  switch (expression.kind) {
    case 'number':
      return arithmetic.number(expression.value);
    case 'minus':
      return arithmetic['-'](arithmetic.number(0), valueAt(expression.of));
    case 'name':
    case 'dice':
    case 'handful':
    case 'showing':
      return find(expression);
    default:
      return arithmetic[expression.kind](valueAt(expression.left), valueAt(expression.right));
  }
}

/** An expression that is ready to be worked out, from what is `given` and the `totals` of its dice. */
export type Formula = (given: readonly number[], totals: readonly number[]) => number;

const FORMULAS: Arithmetic<Formula> = {
  number: (value) => () => value,
  '+': (left, right) => (given, totals) => left(given, totals) + right(given, totals),
  '-': (left, right) => (given, totals) => left(given, totals) - right(given, totals),
  '*': (left, right) => (given, totals) => left(given, totals) * right(given, totals) || 0,
  '/': (left, right) => (given, totals) => {
    const divisor = right(given, totals);
    return divisor === 0 ? 0 : Math.trunc(left(given, totals) / divisor) || 0;
  },
  min: (left, right) => (given, totals) => Math.min(left(given, totals), right(given, totals)),
  max: (left, right) => (given, totals) => Math.max(left(given, totals), right(given, totals)),
};

export const formulaOf = (expression: Expression, find: (unknown: Unknown) => Formula): Formula =>
  interpret(expression, FORMULAS, find);

/** Works an expression out once. */
export const workOut = (expression: Expression, find: (unknown: Unknown) => number): number =>
  formulaOf(expression, (unknown) => () => find(unknown))([], []);
