import { type Command, Option } from 'commander';
import { attributeKeysOf, attributesIn } from '../../content/attributes.ts';
import { namesIn } from '../../content/references.ts';
import { onSharedBands, type Rulebook, withDefinitions } from '../../content/rulebook.ts';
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
import { loadRulebook, loadScenario, loadText } from '../files.ts';
import { listFlag, type RulebookFlags, rulebookFlag, seedFlag, wholeNumberFlag } from '../flags.ts';
import { addOption, optionFlag, optionsFrom, presetFlag } from '../option-flag.ts';

export interface TermsFlags extends RulebookFlags {
  readonly ruleset?: string;
  readonly weapons?: string | undefined;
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

export const hpFlag = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(wholeNumberFlag(1, LIMITS.hp));

/** Each flag adds to the rulebook. */
export const withTermsFlags = (command: Command): Command =>
  command
    .addOption(rulebookFlag())
    .addOption(listFlag('--house-rule <ability>', 'an ability that everyone has'))
    .option(
      '--baseline <key=value>',
      'a key of both fighters, such as stamina=12 or abilities=Rage; repeatable',
      addOption,
    )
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

/** The terms, and what weapons are measured against. */
export const withYardstickFlags = (command: Command): Command =>
  withSamplingFlags(
    withTermsFlags(command)
      .addOption(
        listFlag('--against <loadout>', 'meet only this, such as "Axe + Shield" or "Knight 2"'),
      )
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

/** The rulebook, with any `--weapons` over it; or else those weapons alone. */
export async function loadOwnRules(
  flags: TermsFlags,
  named: readonly string[] = [],
): Promise<Rulebook> {
  const known = await loadRulesets(flags.module);
  const rulebook = await loadRulebook(flags);
  const id = flags.ruleset ?? rulebook?.ruleset;
  if (flags.out !== undefined) await builtInOnly(id, flags);
  const given = id === undefined ? undefined : within(['ruleset'], () => rulesetNamed(id, known));
  if (rulebook && rulebook.ruleset !== given?.id) {
    throw new InputError(`${flags.rulebook} is for ${rulebook.ruleset}, not for ${given?.id}.`);
  }
  if (flags.weapons === undefined) return rulebook ?? { ruleset: (given ?? impliedBy(named)).id };
  const file = await loadWeapons(flags.weapons, given);
  return rulebook ? withDefinitions(rulebook, file) : file;
}

function termsOf(own: Rulebook, flags: TermsFlags, known: readonly Ruleset[]): Terms {
  const { hp, starters, houseRule = [] } = flags;
  const set = optionsFrom(rulesetNamed(own.ruleset, known), flags.preset, flags.option);
  const rulebook = {
    ...own,
    options: { ...own.options, ...set },
    houseRules: [...(own.houseRules ?? []), ...houseRule],
    baseline: { ...own.baseline, ...flags.baseline },
  };
  if (flags.rulebook === undefined) return { ...rulebook, hp, starters };
  const shared = onSharedBands(rulebook);
  const weapons = Object.entries(shared.weapons ?? {}).filter(
    ([name]) => starters !== false || Object.hasOwn(own.weapons ?? {}, name),
  );
  return { ...shared, weapons: Object.fromEntries(weapons), hp, starters };
}

export const loadTerms = async (flags: TermsFlags, named: readonly string[] = []): Promise<Terms> =>
  termsOf(await loadOwnRules(flags, named), flags, await loadRulesets(flags.module));

/** The terms and the yardstick. An encounter also lends its ruleset and its own weapons. */
export async function loadTrial(
  flags: TermsFlags & YardstickFlags,
  named: readonly string[],
): Promise<{ terms: Terms; yardstick: Yardstick; own: string[] }> {
  const { encounter, wielder, fights, seed } = flags;
  const known = await loadRulesets(flags.module);
  if (encounter === undefined) {
    if (wielder !== undefined) throw new InputError('--wielder needs an --encounter.');
    const rules = await loadOwnRules(flags, named);
    const yardstick = { kind: 'duels', opponents: flags.against } as const;
    return {
      terms: termsOf(rules, flags, known),
      yardstick,
      own: Object.keys(rules.weapons ?? {}),
    };
  }

  const { scenario } = await loadScenario(encounter, flags);
  const rules = await loadOwnRules({ ...flags, ruleset: flags.ruleset ?? scenario.ruleset });
  const own = Object.keys(rules.weapons ?? {});
  const sharesWeapons = flags.rulebook !== undefined && flags.weapons === undefined;
  const yardstick = { kind: 'encounter', scenario, wielder, fights, seed, sharesWeapons } as const;
  const lent = {
    ruleset: scenario.ruleset,
    options: { ...Object(scenario.options) },
    weapons: tablesIn(scenario.weapons),
    abilities: scenario.abilities,
    ...attributeKeysOf(attributesIn(scenario)),
  };
  if (sharesWeapons) {
    // What the fight uses is as the fight has it, since a scenario's own keys win.
    const carried = namesIn(scenario.fighters, 'weapons');
    const used = Object.entries(lent.weapons).filter(([name]) => carried.includes(name));
    const rulebook = withDefinitions(rules, { ...lent, weapons: Object.fromEntries(used) });
    return { terms: termsOf(rulebook, flags, known), yardstick, own };
  }
  const given = termsOf(rules, flags, known);
  const borrows = given.weapons === undefined && flags.ruleset === undefined;
  return { terms: borrows ? { ...given, ...lent } : given, yardstick, own };
}
