import { LIMITS } from './limits.ts';

/** The keys and indexes that lead from the top of a document to one value. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly message: string;
  readonly path?: Path;
  /** Where a person should look, such as `duel.yaml:7:15`. */
  readonly place?: string;
}

const MOST_PROBLEMS_SHOWN = 10;

const INPUT_ERROR = Symbol.for('quillon.InputError');

/** Input that Quillon refuses. Its message is written for the person who gave the input. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    const lines = list.slice(0, MOST_PROBLEMS_SHOWN).map(makeProblem);
    const more = list.length > lines.length;
    super([...lines, ...(more ? ['...and more.'] : [])].join('\n'));
    this.problems = list;
    Object.defineProperty(this, INPUT_ERROR, { value: true });
  }

  /**
   * A ruleset from a module throws the InputError of its own copy of Quillon, which must count.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: A subclass inherits this, and keeps the usual test.
    if (this === InputError) return INPUT_ERROR in Object(value);
    return Function.prototype[Symbol.hasInstance].call(this, value);
    // biome-ignore-end lint/complexity/noThisInStatic: As above.
  }
}

/** Throws an InputError for one problem. */
export function refuse(path: Path, message: string): never {
  throw new InputError([{ path, message }]);
}

/** Runs `work`, and passes each problem that it finds in its input through `restate`. */
export function restating<T>(restate: (problem: Problem) => Problem, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map(restate)) : error;
  }
}

/** Runs `work` on the part of a document at `path`, so that its problems are placed there. */
export const within = <T>(path: Path, work: () => T): T =>
  restating((problem) => ({ ...problem, path: [...path, ...(problem.path ?? [])] }), work);

/** Writes a path as `fighters[1].weapons`. */
export const makePath = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? key : key.slice(0, LIMITS.nameLength)))
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth === 0 ? key : `.${key}`))
    .join('');

export function makeProblem({ message, path = [], place = makePath(path) }: Problem): string {
  return place === '' ? message : `${place}  ${message}`;
}

/** What `work` gives, or else the error with which its input was refused. */
export function unlessRefused<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
