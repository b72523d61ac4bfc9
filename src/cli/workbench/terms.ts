import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { matchName } from '../../core/names.ts';
import type { Sampling, Terms, Yardstick } from '../../lab/workbench/jobs.ts';
import { stamina } from '../../rulesets/stamina/index.ts';
import { builtInOnly } from '../built-in-only.ts';
import { loadScenario } from '../files.ts';
import { listFlag, type ModuleFlags, seedFlag, wholeNumberFlag } from '../flags.ts';
import { addOption, optionFlag } from '../option-flag.ts';

export interface TermsFlags extends ModuleFlags {
  readonly ruleset?: string;
  readonly weapons?: string;
  readonly starters?: boolean;
  readonly hp?: number;
  readonly option?: Readonly<Record<string, unknown>>;
  readonly houseRule?: readonly string[];
  readonly baseline?: Readonly<Record<string, unknown>>;
}

export interface YardstickFlags extends Sampling {
  readonly against?: readonly string[];
  readonly encounter?: string;
  readonly wielder?: string;
}

const MOST_FIGHTS = 1_000_000;

/** Reads a share written as `0.7` or as `70%`. */
export function shareFlag(text: string): number {
  const share = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError('Give a number above 0 and below 1, such as 0.7, or else 70%.');
}

export const hpFlag = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(wholeNumberFlag(1, LIMITS.hp));

export const againstFlag = (): Option =>
  listFlag('--against <loadout>', 'meet only this, such as "Axe + Shield"');

/** What both fighters of every duel have, besides their HP. */
export const withBaselineFlags = (command: Command): Command =>
  command
    .addOption(listFlag('--house-rule <ability>', 'an ability that everyone has'))
    .option(
      '--baseline <key=value>',
      'a key of both fighters, such as stamina=12 or abilities=Rage; repeatable',
      addOption,
    );

export const withTermsFlags = (command: Command): Command =>
  withBaselineFlags(command)
    .option('--weapons <file>', 'your own weapons and abilities, in any file that `import` reads')
    .option('--no-starters', 'leave the starter weapons out, so that yours meet only each other')
    .option('--ruleset <name>', 'blood or stamina; by default, the one that the weapons are for')
    .addOption(hpFlag('--hp <number>', 'the HP of both fighters in every duel'))
    .addOption(optionFlag());

export const withSamplingFlags = (command: Command): Command =>
  command
    .option(
      '--fights <number>',
      'how many to play for each figure',
      wholeNumberFlag(1, MOST_FIGHTS),
    )
    .addOption(seedFlag());

export const withYardstickFlags = (command: Command): Command =>
  withSamplingFlags(
    command
      .addOption(againstFlag())
      .addOption(
        new Option('--encounter <scenario>', 'measure in this fight, not in duels').conflicts([
          'against',
          'hp',
          'option',
          'houseRule',
          'baseline',
        ]),
      )
      .option('--wielder <fighter>', 'who takes up the weapon in the encounter'),
  );

/** Without a ruleset or a file, a Stamina starter among `named` means Stamina, and else Blood. */
export async function loadTerms(flags: TermsFlags, named: readonly string[] = []): Promise<Terms> {
  const { hp, option, starters } = flags;
  const shared = { houseRules: flags.houseRule, baseline: flags.baseline };
  await builtInOnly(flags.ruleset, flags);
  if (flags.weapons === undefined) {
    const known = Object.keys(stamina.schema.starterWeapons);
    const implied = named.some((name) => matchName(name, known)) ? 'stamina' : 'blood';
    return { ruleset: flags.ruleset ?? implied, hp, options: option, starters, ...shared };
  }
  const { loadArmory } = await import('../armory-file.ts');
  const file = await loadArmory(flags.weapons, { ruleset: flags.ruleset });
  const options = { ...('options' in file ? file.options : {}), ...option };
  const { ruleset, weapons, abilities } = file;
  return { ruleset, hp, options, weapons, abilities, starters, ...shared };
}

/** The terms and the yardstick. An encounter also lends its ruleset and its own weapons. */
export async function loadTrial(
  flags: TermsFlags & YardstickFlags,
  named: readonly string[],
): Promise<{ terms: Terms; yardstick: Yardstick; own: string[] }> {
  const { encounter, wielder, fights, seed } = flags;
  if (encounter === undefined) {
    if (wielder !== undefined) throw new InputError('--wielder needs an --encounter.');
    const terms = await loadTerms(flags, named);
    const yardstick = { kind: 'duels', opponents: flags.against } as const;
    return { terms, yardstick, own: Object.keys(terms.weapons ?? {}) };
  }
  const { parseFight } = await import('../../lab/workbench/arena.ts');
  const setup = await loadScenario(encounter, flags);
  await builtInOnly(setup.ruleset.id, flags);
  const { scenario } = parseFight(setup.scenario);
  const given = await loadTerms({ ...flags, ruleset: flags.ruleset ?? scenario.ruleset });
  const yardstick = { kind: 'encounter', scenario, wielder, fights, seed } as const;
  const lent = {
    ...given,
    options: { ...scenario.options },
    weapons: scenario.weapons,
    abilities: scenario.abilities,
  };
  const borrows = given.weapons === undefined && flags.ruleset === undefined;
  return { terms: borrows ? lent : given, yardstick, own: Object.keys(given.weapons ?? {}) };
}
