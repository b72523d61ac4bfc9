import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { counted } from '../../core/wording.ts';
import { headcountJob } from '../../lab/jobs/headcount.ts';
import { balanceJob, inventJob, tuneJob } from '../../lab/jobs/tune.ts';
import type { Terms } from '../../lab/workbench/jobs.ts';
import type { Tuning } from '../../lab/workbench/results.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { example } from '../flags.ts';
import type { SaveFlags } from '../save.ts';
import { armorySaver, outFlag, pickFlag } from './armory-out.ts';
import { isClass, tuneClassNamed } from './classes.ts';
import { addJob } from './job-command.ts';
import { addScenarioJob } from './scenario.ts';
import {
  loadTrial,
  type TermsFlags,
  withTermsFlags,
  withYardstickFlags,
  type YardstickFlags,
} from './terms.ts';

type Flags = TermsFlags & YardstickFlags & SaveFlags & { readonly pick?: number };

export function tuneCommand(program: Command): void {
  const tune = program
    .command('tune')
    .description('bring a weapon, a class, an armory or an encounter to the odds you want')
    .addHelpText('after', example('quillon tune Dagger', 'quillon tune new Flail "swingy attack"'));
  const withOut = (command: Command): Command => withTermsFlags(command).addOption(outFlag());
  const withPick = (command: Command): Command =>
    withYardstickFlags(command).addOption(outFlag()).addOption(pickFlag());

  addJob(tune, tuneJob, withPick, async (flags: Flags, { args, given, run }) => {
    const { terms, yardstick } = await loadTrial(flags, args);
    if (isClass(at(args, 0), terms)) return tuneClassNamed(at(args, 0), terms, given, flags);
    return savingPick(terms, flags, () => run({ terms, yardstick }));
  });

  addJob(tune, balanceJob, withOut, async (flags: Flags, { args, given, run }) => {
    const save = await armorySaver(flags);
    const { terms, own } = await loadTrial(flags, args);
    const { openArena } = await import('../../lab/workbench/arena.ts');
    // Beside a file's weapons, the starter weapons are opponents only.
    const sparesStarters = (flags.weapons ?? own[0]) !== undefined && args.length === 0;
    const rulesets = await loadRulesets(flags.module);
    const met = sparesStarters ? Object.keys(openArena(terms, { rulesets }).weapons) : [];
    const locks = [...met.filter((name) => !own.includes(name)), ...(given.locks ?? [])];
    const { weapons } = await run({ terms, locks });
    await save?.(terms, weapons);
  });

  addJob(tune, inventJob, withPick, async (flags: Flags, { run }) => {
    const { terms, yardstick } = await loadTrial(flags, []);
    return savingPick(terms, flags, () => run({ terms, yardstick }));
  });

  addScenarioJob(tune, headcountJob);
}

/** Runs a search, and saves the table that `--pick` names if `--out` is given. */
async function savingPick(
  terms: Terms,
  flags: Flags,
  search: () => Promise<Tuning>,
): Promise<void> {
  const save = await armorySaver(flags);
  const { weapon, answers, reached } = await search();
  const { pick } = flags;
  if (save === null) return;
  if (!reached && pick === undefined) {
    console.error('Nothing was saved. Add --pick 1 to save the nearest table all the same.');
    return;
  }
  const picked = answers[(pick ?? 1) - 1];
  if (picked === undefined) {
    throw new InputError(`--pick ${pick} is past the ${counted(answers.length, 'answer')} found.`);
  }
  await save(terms, { [weapon]: picked.table });
}
