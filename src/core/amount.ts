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

/** An expression that is ready to be worked out, from what is `given` and the `totals` of its dice. */
export type Formula = (given: readonly number[], totals: readonly number[]) => number;

const OPERATORS: Readonly<Record<Operator, (left: Formula, right: Formula) => Formula>> = {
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

/** `find` is asked for each unknown, from left to right. */
export function formulaOf(expression: Expression, find: (unknown: Unknown) => Formula): Formula {
  switch (expression.kind) {
    case 'number':
      return () => expression.value;
    case 'minus':
      return OPERATORS['-'](() => 0, formulaOf(expression.of, find));
    case 'name':
    case 'dice':
    case 'handful':
    case 'showing':
      return find(expression);
    default:
      return OPERATORS[expression.kind](
        formulaOf(expression.left, find),
        formulaOf(expression.right, find),
      );
  }
}

/** Works an expression out once. */
export const workOut = (expression: Expression, find: (unknown: Unknown) => number): number =>
  formulaOf(expression, (unknown) => () => find(unknown))([], []);
