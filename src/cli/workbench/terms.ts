import { type Command, InvalidArgumentError, Option } from 'commander';
import { rulesetOf } from '../../content/scenario.ts';
import { tablesIn, valueIn } from '../../core/described.ts';
import { InputError, within } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import { type Ruleset, rulesetNamed } from '../../core/ruleset.ts';
import type { Sampling, Terms, Yardstick } from '../../lab/workbench/jobs.ts';
import { rulesets } from '../../rulesets/index.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { builtInOnly } from '../built-in-only.ts';
import { loadScenario, loadText } from '../files.ts';
import { listFlag, type ModuleFlags, seedFlag, wholeNumberFlag } from '../flags.ts';
import { addOption, optionFlag, optionsFrom, presetFlag } from '../option-flag.ts';

export interface TermsFlags extends ModuleFlags {
  readonly ruleset?: string;
  readonly weapons?: string;
  readonly preset?: string;
  /** Where a command saves its weapons. */
  readonly out?: string;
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
    .addOption(optionFlag())
    .addOption(presetFlag());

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
          'preset',
          'houseRule',
          'baseline',
        ]),
      )
      .option('--wielder <fighter>', 'who takes up the weapon in the encounter'),
  );

/** Where no ruleset is given: the last with a starter weapon among `named`, or else the first. */
const impliedBy = (named: readonly string[]): Ruleset =>
  rulesets.findLast(({ schema }) =>
    named.some((name) => matchName(name, Object.keys(schema.starterWeapons))),
  ) ?? at(rulesets, 0);

/** A module's tables have no layout but a scenario's, so they are read from YAML or JSON alone. */
async function loadOwnWeapons(path: string, ruleset: Ruleset): Promise<Terms> {
  const { readDocument } = await import('../../content/document.ts');
  const weapons = readDocument(await loadText(path), path, (data) => {
    rulesetOf(data, [ruleset]);
    return tablesIn(ruleset.schema.parseWeapons(valueIn(data, 'weapons')));
  });
  return { ruleset: ruleset.id, weapons };
}

async function loadWeapons(path: string, ruleset: Ruleset | undefined): Promise<Terms> {
  if (ruleset && !rulesets.includes(ruleset)) return loadOwnWeapons(path, ruleset);
  const { loadArmory } = await import('../armory-file.ts');
  const { warnings: _warnings, ...file } = await loadArmory(path, { ruleset: ruleset?.id });
  return file;
}

export async function loadTerms(flags: TermsFlags, named: readonly string[] = []): Promise<Terms> {
  const { hp, option, starters } = flags;
  const shared = { houseRules: flags.houseRule, baseline: flags.baseline };
  if (flags.out !== undefined) await builtInOnly(flags.ruleset, flags);
  const known = await loadRulesets(flags.module);
  const given =
    flags.ruleset === undefined
      ? undefined
      : within(['ruleset'], () => rulesetNamed(String(flags.ruleset), known));
  const own: Terms =
    flags.weapons === undefined
      ? { ruleset: (given ?? impliedBy(named)).id }
      : await loadWeapons(flags.weapons, given);
  const set = optionsFrom(rulesetNamed(own.ruleset, known), flags.preset, option);
  return { ...own, hp, options: { ...own.options, ...set }, starters, ...shared };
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

  const { scenario } = await loadScenario(encounter, flags);
  const given = await loadTerms({ ...flags, ruleset: flags.ruleset ?? scenario.ruleset });
  const yardstick = { kind: 'encounter', scenario, wielder, fights, seed } as const;
  const lent = {
    ...given,
    options: { ...Object(scenario.options) },
    weapons: tablesIn(scenario.weapons),
    abilities: scenario.abilities,
  };
  const borrows = given.weapons === undefined && flags.ruleset === undefined;
  return { terms: borrows ? lent : given, yardstick, own: Object.keys(given.weapons ?? {}) };
}
