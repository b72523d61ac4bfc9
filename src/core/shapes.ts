import * as z from 'zod';
import { InputError, type Problem, refuse, within } from './errors.ts';
import { LIMITS } from './limits.ts';
import { matchName, resolveName, unknownName } from './names.ts';

const MOST_PROBLEMS = 100;
const MOST_UNKNOWN_KEYS = 10;

const bookKeys = z.registry<{ readonly keys: readonly string[]; readonly advice: string }>();

/** Marks a field as what a book's `keys` become, so that an error can point from them to it. */
export function inPlaceOf<Field extends z.ZodType>(
  keys: readonly string[],
  advice: string,
  field: Field,
): Field {
  bookKeys.add<z.ZodType>(field, { keys, advice });
  return field;
}

function unknownKey(key: string, shape: z.ZodRawShape): string {
  const letters = key
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace('armour', 'armor');
  for (const [known, field] of Object.entries(shape)) {
    const { keys, advice } = bookKeys.get(field) ?? {};
    if (!keys?.includes(letters)) continue;
    return `${unknownName('key', key, [])} Use "${known}" instead: ${advice}`;
  }
  return unknownName('key', key, Object.keys(shape));
}

/** An object in which each unknown key is an error with a suggestion. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, MOST_UNKNOWN_KEYS)
            .map((key) => unknownKey(key.replaceAll('\n', ' '), shape))
            .join('\n')
        : undefined,
  });
}

export function wholeNumber(least: number, most: number, why?: string): z.ZodInt {
  const rule = `Expected a whole number from ${least} to ${most}`;
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `${rule}, not ${show(input)}.`;
  return z
    .int({ error })
    .min(least, { error: (issue) => [error(issue), why].filter(Boolean).join(' ') })
    .max(most, { error });
}

/** One of a few words, in any letter case. */
export function oneOf<const Word extends string>(
  what: string,
  words: readonly Word[],
): z.ZodType<Word> {
  return z.preprocess(
    (input) => (typeof input === 'string' ? (matchName(input, words) ?? input) : input),
    z.enum(words, {
      error: ({ input }) =>
        input === undefined
          ? undefined
          : unknownName(what, typeof input === 'string' ? input : show(input), words),
    }),
  );
}

/** A list, where one item may also be written without its brackets, and none as nothing. */
export const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess(
    (input) => (typeof input === 'string' ? [input] : input === null ? [] : input),
    z.array(item),
  );

/** The messages by which `either` tells `problemsOf` which of its shapes was meant. */
const MEANT = ['the first shape', 'the second shape'];

/** One of two shapes. Bad input gets the errors of the one that it was meant to fit. */
export const either = <First, Second>(
  isFirst: (input: unknown) => boolean,
  first: z.ZodType<First>,
  second: z.ZodType<Second>,
): z.ZodType<First | Second> =>
  z.union([first, second], {
    error: ({ input }) => (input === undefined ? undefined : MEANT[isFirst(input) ? 0 : 1]),
  });

/** One item or a list of them, kept as written so that later checks can place their errors. */
export const oneOrList = <Item>(
  item: z.ZodType<Item>,
  most: number,
  what: string,
): z.ZodType<Item | Item[]> =>
  either(
    Array.isArray,
    z.array(item).max(most, `There are more ${what} than the limit of ${most}.`),
    item,
  );

/** One line of a person's own text. A number, such as `side: 1`, is taken as text. */
export function line(longest: number): z.ZodType<string> {
  return z.preprocess(
    (input) => (typeof input === 'number' ? String(input) : input),
    z
      .string()
      .trim()
      .normalize()
      .min(1, 'This cannot be empty.')
      .max(longest, `This is longer than the limit of ${longest} characters.`)
      .refine((text) => !/\p{Cc}/u.test(text), 'This must be one line of plain text.')
      .refine((text) => text !== '__proto__', '"__proto__" is reserved. Choose another word.'),
  );
}

export const name: z.ZodType<string> = line(LIMITS.nameLength);

/** Values by name. Zod would drop a `__proto__` key in silence, so it is refused first. */
export function byName<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.preprocess(
    (input, context) => {
      if (typeof input === 'object' && input !== null && Object.hasOwn(input, '__proto__')) {
        const message = '"__proto__" is reserved. Choose another name.';
        context.issues.push({ code: 'custom', input, message, path: ['__proto__'] });
      }
      return input ?? {};
    },
    z.record(name, value),
  );
}

/** A check that runs one of our own parsers, and reports what that refuses. */
export function parsedBy<In, Out>(parse: (input: In) => Out) {
  return (input: In, context: z.core.$RefinementCtx): Out => {
    try {
      return parse(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message, path = [] } of error.problems) {
        context.issues.push({ code: 'custom', input, message, path: [...path] });
      }
      return z.NEVER;
    }
  };
}

/** Zod copies this and sets `async`. With the key already here, a small parse takes a tenth of the time. */
const PARSING = { error: plainMessage, async: false };

/** Checks data against a shape, and throws an InputError that lists what is wrong and where. */
export function parseShape<Output>(shape: z.ZodType<Output>, data: unknown): Output {
  const result = shape.safeParse(data, PARSING);
  if (result.success) return result.data;
  throw new InputError(listProblems(result.error.issues));
}

/** A misspelt key is the likely cause of a missing one, so it is said first. */
const listProblems = (issues: readonly z.core.$ZodIssue[]): Problem[] =>
  issues
    .toSorted(
      (a, b) => Number(b.code === 'unrecognized_keys') - Number(a.code === 'unrecognized_keys'),
    )
    .slice(0, MOST_PROBLEMS)
    .flatMap(problemsOf);

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  const meant = issue.code === 'invalid_union' && issue.errors[MEANT.indexOf(issue.message)];
  if (meant)
    return listProblems(meant).map((one) => ({ ...one, path: [...path, ...(one.path ?? [])] }));
  if (issue.code === 'unrecognized_keys') {
    // Zod makes one issue of them all, to which `fields` gives a line for each.
    return issue.message.split('\n').map((message, index) => ({
      path: [...path, ...issue.keys.slice(index, index + 1)],
      message,
    }));
  }
  const cause = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
  return [{ path, message: cause.message }];
}

const EXPECTED: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'keys and values',
  record: 'names, each with its value',
  string: 'text',
};

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  const key = issue.path?.at(-1);
  if (issue.input === undefined && typeof key === 'string') return `"${key}" is missing.`;
  if (issue.code !== 'invalid_type') return undefined;
  return `Expected ${EXPECTED[issue.expected] ?? issue.expected}, not ${show(issue.input)}.`;
}

function show(value: unknown): string {
  if (value === null || value === undefined) return 'an empty value';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'keys and values';
  return typeof value === 'string' ? `"${value.slice(0, LIMITS.nameLength)}"` : String(value);
}

/** In an edit. A match puts the name in place of an id before anything checks it. */
export const fighterMeant = name.meta({
  description: 'Its name, or its `id`.',
  maxLength: LIMITS.idLength,
});

/** Values by name, with each name spelt as it is `known`. */
export function spelt<Value>(
  what: string,
  given: Readonly<Record<string, Value>>,
  known: object = {},
): Record<string, Value> {
  const all = new Map<string, Value>();
  for (const [written, value] of Object.entries(given)) {
    const found = within([written], () => resolveName(what, written, Object.keys(known)));
    if (all.has(found))
      refuse([written], `"${found}" is given twice. Names match in any letter case.`);
    all.set(found, value);
  }
  return Object.fromEntries(all);
}
