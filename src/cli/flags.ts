import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import type { Numbers } from '../core/character.ts';

const MOST_ROUNDS = 100_000;
const MOST_WORKERS = 256;
/** Each worker warms up for itself, so more than this seldom pays unless a run is long. */
const MOST_WORKERS_UNASKED = 8;

/** A parser for a flag that takes a whole number. */
export const wholeNumberFlag =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

/** A flag that may be given again and again. */
export const listFlag = (flags: string, description: string): Option =>
  new Option(flags, `${description}; repeatable`).argParser(
    (item: string, earlier: string[] = []) => [...earlier, item],
  );

/** Every command has these. */
export interface ModuleFlags {
  readonly module?: readonly string[] | undefined;
}

export const moduleFlag = (): Option =>
  listFlag('--module <file>', 'add the rulesets that this ES module exports');

export interface RulebookFlags extends ModuleFlags {
  readonly rulebook?: string | undefined;
}

export const rulebookFlag = (): Option =>
  new Option(
    '--rulebook <file>',
    'play by this file’s options, baseline, house rules, weapons and abilities',
  );

export const jsonFlag = (): Option => new Option('--json', 'print one JSON value and nothing else');

export const seedFlag = (): Option =>
  new Option('--seed <number>', 'make the dice repeatable').argParser(wholeNumberFlag(0));

export const workersFlag = (description: string): Option =>
  new Option('--workers <number>', description)
    .argParser(wholeNumberFlag(1, MOST_WORKERS))
    .default(Math.min(availableParallelism(), MOST_WORKERS_UNASKED));

export const botFlag = (bot: string): Option =>
  new Option('--bot <name>', 'the bot for every fighter that has none of its own').default(bot);

export const maxRoundsFlag = (): Option =>
  new Option(
    '--max-rounds <number>',
    'call off a fight among bots after this many rounds (default: once it is going nowhere)',
  ).argParser(wholeNumberFlag(1, MOST_ROUNDS));

/** The text that ends a command's `--help`. */
export const example = (...commands: string[]): string =>
  `\nExample${commands.length > 1 ? 's' : ''}:\n${commands.map((line) => `  ${line}`).join('\n')}`;

/** A flag such as `--class "Hedge Witch=2"`, which may be repeated. A name alone counts 1. */
export const namedNumberFlag = (flags: string, description: string): Option =>
  new Option(flags, `${description}; repeatable`).argParser(
    (text: string, before: Numbers = {}) => {
      const [, name = text, number = '1'] = /^(.*)=(.*)$/.exec(text) ?? [];
      if (/^\s*-?\d+\s*$/.test(number)) return { ...before, [name.trim()]: Number(number) };
      throw new InvalidArgumentError(`Give a whole number, as in ${name}=3.`);
    },
  );
