import { InvalidArgumentError, Option } from 'commander';
import { descriptionOf, presetNamed } from '../core/described.ts';
import type { Description } from '../core/description.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { asWrittenFor, parseValue } from '../lab/workbench/sweep/values.ts';
import { rulesets } from '../rulesets/index.ts';

export type Options = Readonly<Record<string, unknown>>;

/** Such as `Stamina: post.`, for a flag's help. */
const keysOf = (
  part: (description: Description) => readonly { key: string }[] | undefined,
): string =>
  rulesets
    .map(descriptionOf)
    .flatMap((each) => {
      const keys = part(each)?.map(({ key }) => key);
      return keys ? `${each.title}: ${keys.join(', ')}.` : [];
    })
    .join(' ');

export const presetFlag = (
  flags = '--preset <name>',
  help = 'set several options at once',
): Option => new Option(flags, `${help}. ${keysOf(({ presets }) => presets)}`);

/** The options that a preset sets, and then those given one by one. */
export function optionsFrom(ruleset: Ruleset, preset?: string, options: Options = {}): Options {
  const fields = descriptionOf(ruleset).options;
  const given = Object.entries(options).map(([key, value]) => {
    const field = fields.find((each) => each.key === key);
    return [key, asWrittenFor(field, value)];
  });
  return { ...presetNamed(ruleset, preset), ...Object.fromEntries(given) };
}

/** `--option KEY=VALUE`, which gathers a scenario's `options`. The ruleset checks them. */
export const optionFlag = (): Option =>
  new Option(
    '--option <key=value>',
    `set a rule option, such as breath=2 or shotSpoiledBy=hurt,moved; may be repeated. ${keysOf(({ options }) => options)}`,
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
