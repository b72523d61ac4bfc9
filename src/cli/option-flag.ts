import { InvalidArgumentError, Option } from 'commander';
import { parseValue } from '../lab/workbench/sweep/values.ts';

export type Options = Readonly<Record<string, unknown>>;

/** `--option KEY=VALUE`, which gathers a scenario's `options`. The ruleset checks them. */
export const optionFlag = (): Option =>
  new Option(
    '--option <key=value>',
    'set a rule option, such as breath=2 or shotSpoiledBy=hurt,moved; may be repeated',
  ).argParser(addOption);

export function addOption(text: string, options: Options = {}): Options {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) {
    throw new InvalidArgumentError('Write it as KEY=VALUE, such as dualWield=drop-middle.');
  }
  if (Object.hasOwn(options, key)) {
    throw new InvalidArgumentError(`"${key}" is already set. Write a list as KEY=one,other.`);
  }
  return { ...options, [key]: readValue(value.trim()) };
}

/** A list has commas, and may have the brackets and quotes that it would in a scenario. */
function readValue(text: string): unknown {
  const bracketed = /^\[(.*)\]$/s.exec(text)?.[1];
  const items = (bracketed ?? text)
    .split(',')
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((item) => item !== '')
    .map(parseValue);
  return bracketed === undefined && items.length === 1 ? items[0] : items;
}
