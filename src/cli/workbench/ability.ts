import { type Command, Option } from 'commander';
import {
  conditionsAmong,
  mergeAbilities,
  reachedFrom,
  withLibrary,
} from '../../content/tables/abilities.ts';
import type { Numbers } from '../../core/character.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { matchName } from '../../core/names.ts';
import type { TrialJob } from '../../lab/abilities/jobs.ts';
import { numbersOf } from '../../lab/abilities/numbers.ts';
import { sweepAbilityJob, tuneAbilityJob } from '../../lab/jobs/ability-numbers.ts';
import { rankJob, worthJob } from '../../lab/jobs/ability-worth.ts';
import { playedAs } from '../../lab/workbench/baseline.ts';
import type { Sampling } from '../../lab/workbench/jobs.ts';
import { vocabularies } from '../../rulesets/index.ts';
import { example, namedNumberFlag } from '../flags.ts';
import type { SaveFlags } from '../save.ts';
import { armorySaver, outFlag, pickFlag } from './armory-out.ts';
import { addJob, show } from './job-command.ts';
import { loadTrial, type TermsFlags, withSamplingFlags, withTermsFlags } from './terms.ts';

interface Flags extends TermsFlags, Sampling, SaveFlags {
  readonly loadout?: string;
  readonly in?: TrialJob['ground'];
  readonly encounter?: string;
  readonly holder?: string;
  readonly class?: Numbers;
  readonly stat?: Numbers;
  readonly pick?: number;
}

/** An encounter says all this for itself. */
const SET_BY_AN_ENCOUNTER = [
  'in',
  'loadout',
  'hp',
  'option',
  'houseRule',
  'baseline',
  'class',
  'stat',
];

const withFlags = (command: Command): Command =>
  withSamplingFlags(withTermsFlags(command))
    .option('--loadout <weapons>', 'what everyone wields, such as "Axe + Shield"')
    .addOption(
      namedNumberFlag('--class <name=level>', 'what everyone is, if not the class that it needs'),
    )
    .addOption(namedNumberFlag('--stat <name=value>', 'a stat of everyone, such as Might=2'))
    .addOption(
      new Option('--in <fight>', 'by default a duel, unless it needs a crowd').choices([
        'duel',
        'crowd',
      ]),
    )
    .addOption(
      new Option('--encounter <scenario>', 'measure in this fight instead').conflicts(
        SET_BY_AN_ENCOUNTER,
      ),
    )
    .option('--holder <fighter>', 'who has the ability in the encounter');

/** With nothing else to go by, the ruleset is the first whose library has every ability named. */
async function load(flags: Flags, named: readonly string[]): Promise<TrialJob> {
  const { loadout, holder, fights, seed } = flags;
  if (holder !== undefined && flags.encounter === undefined) {
    throw new InputError('--holder needs an --encounter.');
  }
  const isOpen =
    (flags.ruleset ?? flags.rulebook ?? flags.weapons ?? flags.encounter) === undefined;
  const homes = vocabularies.filter(({ library }) =>
    named.every((name) => matchName(name, Object.keys(library))),
  );
  const ruleset = isOpen && homes.length === 1 ? homes[0]?.game : flags.ruleset;
  const { terms, yardstick } = await loadTrial(
    { ...flags, ...(ruleset && { ruleset }) },
    loadout === undefined ? [] : [loadout],
  );
  if (!vocabularies.some(({ game }) => game === terms.ruleset)) {
    throw new InputError(
      `The ruleset "${terms.ruleset}" comes from a module, and has no abilities.`,
    );
  }
  const played = playedAs(terms, { class: flags.class, stats: flags.stat });
  const job = { terms: played, loadout, ground: flags.in, fights, seed };
  if (yardstick.kind !== 'encounter') return job;
  return { ...job, encounter: { scenario: yardstick.scenario, holder } };
}

export function abilityCommand(program: Command): void {
  const parent = program
    .command('ability')
    .description('find what abilities are worth, rank them, and sweep or tune their numbers')
    .addHelpText('after', example('quillon ability worth Piercing'));
  addJob(parent, worthJob, withFlags, async (flags: Flags, { args, run }) =>
    run(await load(flags, args)),
  );

  addJob(parent, rankJob, withFlags, async (flags: Flags, { args, run }) => {
    const trial = await load(flags, args);
    if (args.length > 0 || (flags.weapons ?? flags.rulebook) === undefined) return run(trial);
    const { abilities: own = {} } = trial.terms;
    const conditions = conditionsAmong(own);
    return run({
      ...trial,
      abilities: Object.keys(own).filter((name) => !conditions.includes(name)),
    });
  });

  addJob(parent, sweepAbilityJob, withFlags, async (flags: Flags, { args, given, run }) => {
    const trial = await load(flags, args);
    if (given.vary) return run(trial);
    const { stageFor } = await import('../../lab/abilities/stage.ts');
    const { ability, known } = stageFor({ ...trial, ability: at(args, 0) });
    const numbers = numbersOf(ability, known).map(({ id, label, value = null }) => ({
      id,
      label,
      value,
    }));
    const rows = numbers.map(({ id, label, value }) => [id, label, value ?? 'none']);
    return show(numbers, [[['Vary', 'Meaning', 'Now'], ...rows]], flags);
  });

  const withOut = (command: Command): Command =>
    withFlags(command).addOption(outFlag()).addOption(pickFlag());
  addJob(parent, tuneAbilityJob, withOut, async (flags: Flags, { args, run }) => {
    const save = await armorySaver(flags);
    const trial = await load(flags, args);
    const { answers, reached } = await run(trial);
    if (!save) return;
    const { pick = 1 } = flags;
    const answer = answers[pick - 1];
    if (!answer && (pick > 1 || !reached)) {
      throw new InputError(`There is no answer ${pick}, so nothing was saved.`);
    }
    const { terms } = trial;
    const itself = reachedFrom(args, withLibrary(terms.ruleset, terms.abilities), () => []);
    await save(
      { ...terms, abilities: mergeAbilities(terms.abilities, itself, answer?.abilities) },
      {},
    );
  });
}
