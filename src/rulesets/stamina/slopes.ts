/**
 * What an amount can come to, and how it moves with what it reads, found without working it out.
 * Every figure errs on the wide side, so that a law which rests on one takes the worst case.
 */
import { type Arithmetic, interpret } from '../../core/amount.ts';
import type { Expression, Sign, Unknown } from '../../core/expression.ts';

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

export interface Estimate extends Bounds {
  /** For each input that it reads, what it may gain when that input rises by 1. */
  readonly slopes: ReadonlyMap<string, Bounds>;
}

const FLAT: Bounds = { least: 0, most: 0 };

export const spanning = (numbers: readonly number[]): Bounds => ({
  least: Math.min(...numbers),
  most: Math.max(...numbers),
});

export const between = (least: number, most: number): Estimate => ({
  least,
  most,
  slopes: new Map(),
});

export const exactly = (value: number): Estimate => between(value, value);

/** The input itself. One that can have only one value moves nothing. */
export const input = (name: string, { least, most }: Bounds): Estimate => ({
  least,
  most,
  slopes: new Map(least < most ? [[name, { least: 1, most: 1 }]] : []),
});

export const slopeOf = ({ slopes }: Estimate, name: string): Bounds => slopes.get(name) ?? FLAT;

/** 1 if it can be above 0, and -1 if it can be below. */
export const signsOf = ({ least, most }: Bounds): number[] => [
  ...(most > 0 ? [1] : []),
  ...(least < 0 ? [-1] : []),
];

const added = (first: Bounds, second: Bounds): Bounds => ({
  least: first.least + second.least,
  most: first.most + second.most,
});

const atCorners = (first: Bounds, second: Bounds, work: (a: number, b: number) => number): Bounds =>
  // An endless bound times 0, or over another, is not a number, and counts as 0.
  spanning(
    [first.least, first.most].flatMap((a) =>
      [second.least, second.most].map((b) => work(a, b) || 0),
    ),
  );

const multiplied = (first: Bounds, second: Bounds): Bounds =>
  atCorners(first, second, (a, b) => a * b);

const joined = (...all: readonly Bounds[]): Bounds =>
  spanning(all.flatMap(({ least, most }) => [least, most]));

const hasZero = ({ least, most }: Bounds): boolean => least <= 0 && most >= 0;

/** Before the remainder is dropped. A divisor of 0 gives 0. */
function divided(dividend: Bounds, divisor: Bounds): Bounds {
  const parts = [
    { least: Math.max(1, divisor.least), most: divisor.most },
    { least: divisor.least, most: Math.min(-1, divisor.most) },
  ].filter(({ least, most }) => least <= most);
  const quotients = parts.map((part) => atCorners(dividend, part, (a, b) => a / b));
  return joined(...quotients, ...(hasZero(divisor) ? [FLAT] : []));
}

function combined(
  bounds: Bounds,
  left: Estimate,
  right: Estimate,
  slope: (ofLeft: Bounds, ofRight: Bounds) => Bounds,
): Estimate {
  const names = [...new Set([...left.slopes.keys(), ...right.slopes.keys()])];
  const slopes = names.map((name): [string, Bounds] => [
    name,
    slope(slopeOf(left, name), slopeOf(right, name)),
  ]);
  return { least: bounds.least, most: bounds.most, slopes: new Map(slopes) };
}

export const plus = (left: Estimate, right: Estimate): Estimate =>
  combined(added(left, right), left, right, added);

export const times = (left: Estimate, right: Estimate): Estimate =>
  combined(multiplied(left, right), left, right, (ofLeft, ofRight) =>
    added(multiplied(ofLeft, right), multiplied(ofRight, left)),
  );

export const minus = (left: Estimate, right: Estimate): Estimate =>
  plus(left, times(exactly(-1), right));

function over(left: Estimate, right: Estimate): Estimate {
  const { least, most } = divided(left, right);
  const bounds = { least: Math.trunc(least), most: Math.trunc(most) };
  return combined(bounds, left, right, (ofLeft, ofRight) => {
    // As remainders are dropped, a step may come to nothing, or to the next whole number.
    const step = joined(FLAT, divided(ofLeft, right));
    const byDividend = { least: Math.floor(step.least), most: Math.ceil(step.most) };
    // A larger divisor brings the quotient nearer to 0, unless it passes 0 itself.
    const turn = spanning([0, ...signsOf(ofRight).map((sign) => -sign)]);
    const byDivisor = multiplied(turn, hasZero(right) ? multiplied(left, spanning([-2, 2])) : left);
    return added(byDividend, byDivisor);
  });
}

const extreme =
  (pick: (a: number, b: number) => number) =>
  (left: Estimate, right: Estimate): Estimate =>
    combined(atCorners(left, right, pick), left, right, joined);

export const lesser = extreme(Math.min);
export const greater = extreme(Math.max);

const ESTIMATES: Arithmetic<Estimate> = {
  number: exactly,
  '+': plus,
  '-': minus,
  '*': times,
  '/': over,
  min: lesser,
  max: greater,
};

export const estimate = (expression: Expression, find: (unknown: Unknown) => Estimate): Estimate =>
  interpret(expression, ESTIMATES, find);

/** Something within `bounds` that may rise as `leader` does, and never goes the other way. */
export function following(leader: Estimate, bounds: Bounds): Estimate {
  const width = bounds.most - bounds.least;
  return combined(bounds, leader, exactly(0), (slope) =>
    spanning([0, ...signsOf(slope).map((sign) => sign * width)]),
  );
}

/** A test is an amount too: 1 if it holds, and otherwise 0. */
export const not = (test: Estimate): Estimate => minus(exactly(1), test);

export function compared(left: Estimate, sign: Sign, right: Estimate): Estimate {
  switch (sign) {
    case '>=': {
      const lead = minus(left, right);
      return following(lead, { least: Number(lead.least >= 0), most: Number(lead.most >= 0) });
    }
    case '<=':
      return compared(right, '>=', left);
    case '<':
      return not(compared(left, '>=', right));
    case '>':
      return not(compared(left, '<=', right));
    case '=':
      return times(compared(left, '>=', right), compared(left, '<=', right));
    case '!=':
      return not(compared(left, '=', right));
  }
}
