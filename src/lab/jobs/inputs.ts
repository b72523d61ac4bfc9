// The usual kinds of input. Each takes its flag and its help.
import { InputError } from '../../core/errors.ts';
import { resolveName } from '../../core/names.ts';
import type { Input } from './job.ts';

type Flag<Value> = Pick<Input<Value, never>, 'flag' | 'help' | 'read'>;

export const word = (flag: string, help: string): Flag<string> => ({
  flag,
  help,
  read: (text) => text,
});

/** A flag that may be given again and again, or a list of arguments. */
export const words = (flag: string, help: string): Flag<readonly string[]> => ({
  flag,
  help: flag.startsWith('-') ? `${help}; repeatable` : help,
  read: (text, earlier = []) => [...earlier, text],
});

export const oneOf = <Word extends string>(
  flag: string,
  help: string,
  choices: readonly Word[],
): Flag<Word> => ({
  flag,
  help: `${help}: ${choices.join(', ')}`,
  read: (text) => resolveName('choice', text, choices),
});

/** Written as `0.7` or as `70%`. */
export const share = (flag: string, help: string): Flag<number> => ({
  flag,
  help,
  read(text) {
    const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
    if (value > 0 && value < 1) return value;
    throw new InputError('Give a number above 0 and below 1, such as 0.7, or else 70%.');
  },
});

export const count = (flag: string, help: string, most: number): Flag<number> => ({
  flag,
  help,
  read(text) {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InputError(`Give a whole number from 1 to ${most}.`);
  },
});
