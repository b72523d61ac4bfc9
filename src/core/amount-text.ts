import { parseDice, plainDashes } from './dice-text.ts';
import { InputError, unlessRefused } from './errors.ts';
import type { Comparison, Expression, Operator, Sign } from './expression.ts';
import { LIMITS } from './limits.ts';
import { unknownName } from './names.ts';

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const DICE = String.raw`(?:\d+\s*)?d(?:\d+|%)(?:k[hl]?\d*)?(?![\p{L}\p{N}_])`;
const TOKEN = new RegExp(
  String.raw`(?<dice>${DICE})|(?<number>\d+)|(?<word>${WORD})|(?<quoted>["“][^"“”]+["”]|['‘][^'‘’]+['’])|(?<sign>[<>=!]=|=[<>]|<>|[<>=≤≥⩽⩾≠])|\S`,
  'giu',
);

const SPELLINGS: Readonly<Record<Sign | '*' | '/', readonly string[]>> = {
  '<': [],
  '<=': ['=<', '≤', '⩽'],
  '=': ['=='],
  '!=': ['<>', '≠'],
  '>=': ['=>', '≥', '⩾'],
  '>': [],
  '*': ['×'],
  '/': ['÷'],
};
const SIGNS: readonly Sign[] = ['<', '<=', '=', '!=', '>=', '>'];
const FUNCTIONS = ['min', 'max', 'showing'] as const;

interface Token {
  readonly kind: string;
  readonly text: string;
  /** Where it begins. */
  readonly index: number;
}

const KINDS = ['dice', 'number', 'word', 'quoted', 'sign'];

const tokensOf = (text: string): Token[] =>
  Array.from(text.matchAll(TOKEN), ({ 0: text, groups = {}, index }) => ({
    kind: KINDS.find((kind) => groups[kind] !== undefined) ?? 'mark',
    text,
    index,
  }));

const means = (token: Token | undefined, mark: string): boolean =>
  token !== undefined &&
  (plainDashes(token.text) === mark || Reflect.get(SPELLINGS, mark)?.includes(token.text) === true);

const nameIn = ({ kind, text }: Token): string => (kind === 'quoted' ? text.slice(1, -1) : text);

const quote = (text: string): string => `"${text.slice(0, LIMITS.nameLength)}"`;

/** Reads by recursive descent: a sum of products of signed values. */
class Reader {
  readonly #text: string;
  readonly #tokens: Token[];
  #dice = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokensOf(text);
  }

  whole(): Expression {
    const expression = this.#sum();
    if (this.#tokens.length > 0) this.#fail('+, -, * or /');
    if (this.#dice > LIMITS.dice) throw new InputError(`A roll has from 1 to ${LIMITS.dice} dice.`);
    return expression;
  }

  #sum(): Expression {
    return this.#chain(['+', '-'], () => this.#chain(['*', '/'], () => this.#signed()));
  }

  #chain(operators: readonly Operator[], next: () => Expression): Expression {
    let left = next();
    for (;;) {
      const kind = operators.find((operator) => this.#take(operator));
      if (kind === undefined) return left;
      left = { kind, left, right: next() };
    }
  }

  #signed(): Expression {
    if (this.#take('-')) return { kind: 'minus', of: this.#signed() };
    return this.#take('+') ? this.#signed() : this.#value();
  }

  #value(): Expression {
    if (this.#take('(')) return this.#bracketed();
    const token = this.#expect(['number', 'dice', 'word', 'quoted'], 'a number, dice or a name');
    if (token.kind === 'number') {
      if (token.text.length <= 6) return { kind: 'number', value: Number(token.text) };
      throw new InputError('A number in an amount has at most 6 digits.');
    }
    if (token.kind === 'dice') {
      const dice = parseDice(token.text);
      this.#dice += dice.sides.length;
      return { kind: 'dice', dice };
    }
    const word = token.kind === 'word' ? token.text.toLowerCase() : '';
    if (word === 'foe' && this.#take('.')) {
      const name = nameIn(this.#expect(['word', 'quoted'], 'a name'));
      return { kind: 'name', name, ofFoe: true };
    }
    if (word === '' || !this.#take('(')) return { kind: 'name', name: nameIn(token), ofFoe: false };
    const kind = FUNCTIONS.find((known) => known === word);
    if (kind === undefined) throw new InputError(unknownName('function', token.text, FUNCTIONS));
    return { kind, left: this.#before(','), right: this.#before(')') };
  }

  #bracketed(): Expression {
    const count = this.#before(')');
    const die = this.#tokens[0]?.kind === 'dice' ? this.#tokens.shift()?.text : undefined;
    if (die === undefined) return count;
    if (!/^d(\d+|%)$/i.test(die))
      throw new InputError(`After a bracket comes one plain die, as in (level)d6, not ${die}.`);
    this.#dice += LIMITS.handful;
    return { kind: 'handful', count, sides: parseDice(die).sides[0] ?? 1 };
  }

  #before(mark: string): Expression {
    const expression = this.#sum();
    return this.#take(mark) ? expression : this.#fail(`"${mark}"`);
  }

  #take(mark: string): boolean {
    return means(this.#tokens[0], mark) && this.#tokens.shift() !== undefined;
  }

  #expect(kinds: readonly string[], what: string): Token {
    const [token] = this.#tokens;
    if (token === undefined || !kinds.includes(token.kind)) return this.#fail(what);
    this.#tokens.shift();
    return token;
  }

  #fail(expected: string): never {
    const [token] = this.#tokens;
    const where = token === undefined ? 'at its end' : `before ${quote(token.text)}`;
    const advice = token?.kind === 'word' ? ' A name with spaces is written in quotes.' : '';
    throw new InputError(
      `${quote(this.#text.trim())} is not an amount, such as 1d6 + 1: it needs ${expected} ${where}.${advice}`,
    );
  }
}

function checkLength(text: string): void {
  if (text.length <= LIMITS.amountLength) return;
  throw new InputError(`This is longer than the limit of ${LIMITS.amountLength} characters.`);
}

/** A whole text that reads as dice, such as `2-8`, is those dice. Any other is arithmetic. */
export function parseAmount(text: string): Expression {
  const dice = unlessRefused(() => parseDice(text));
  if (!(dice instanceof InputError))
    return dice.sides.length > 0
      ? { kind: 'dice', dice }
      : { kind: 'number', value: dice.modifier };
  // A range that no dice roll was never meant as a subtraction.
  if (/^\s*\d+\s*-\s*\d+\s*$/.test(plainDashes(text))) throw dice;
  checkLength(text);
  return new Reader(text).whole();
}

/** Whether text was meant as a comparison. */
export const compares = (text: string): boolean =>
  tokensOf(text.slice(0, 2 * LIMITS.amountLength)).some(({ kind }) => kind === 'sign');

export function parseComparison(text: string): Comparison {
  checkLength(text.slice(LIMITS.amountLength));
  const [token, another] = tokensOf(text).filter(({ kind }) => kind === 'sign');
  const sign = SIGNS.find((known) => means(token, known));
  if (token === undefined || sign === undefined || another !== undefined) {
    throw new InputError(
      `${quote(text)} needs two amounts with one of ${SIGNS.join(' ')} between them, as in 2d6 + 1 >= 8.`,
    );
  }
  return {
    left: parseAmount(text.slice(0, token.index)),
    sign,
    right: parseAmount(text.slice(token.index + token.text.length)),
  };
}

/** A name as an amount must have it. */
export function writeName(name: string): string {
  const [token] = tokensOf(name);
  return token?.kind === 'word' && token.text === name ? name : `"${name}"`;
}

/** An amount or a comparison with other names, and otherwise as it was written. */
export function renameInAmount(text: string, rename: (name: string) => string): string {
  return tokensOf(text).reduceRight((renamed, token, place, tokens) => {
    const isName = token.kind === 'quoted' || token.kind === 'word';
    const next = tokens[place + 1];
    if (!isName || means(next, '(') || means(next, '.')) return renamed;
    const name = rename(nameIn(token));
    if (name === nameIn(token)) return renamed;
    const { index } = token;
    return renamed.slice(0, index) + writeName(name) + renamed.slice(index + token.text.length);
  }, text);
}
