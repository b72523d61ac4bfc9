import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { counted, finePercent } from '../../core/wording.ts';
import { headcountJob } from '../../lab/jobs/headcount.ts';
import type { Goal, Terms } from '../../lab/workbench/jobs.ts';
import type { Tuning } from '../../lab/workbench/results.ts';
import { worthOffering } from '../../lab/workbench/tune/proposal.ts';
import { example, jsonFlag, listFlag, wholeNumberFlag } from '../flags.ts';
import { addJob } from '../jobs/command.ts';
import { scenarioFile } from '../jobs/scenario.ts';
import { columns, print, printJson } from '../output.ts';
import type { SaveFlags } from '../save.ts';
import { type ArmorySaver, armorySaver } from './armory-out.ts';
import { isClass, tuneClassNamed } from './classes.ts';
import {
  againstFlag,
  loadTrial,
  shareFlag,
  type TermsFlags,
  withTermsFlags,
  withYardstickFlags,
  type YardstickFlags,
} from './terms.ts';
import { working } from './working.ts';

interface Flags extends TermsFlags, YardstickFlags, Goal, SaveFlags {
  readonly lock?: readonly string[];
  readonly answers?: number;
  readonly pick?: number;
  readonly out?: string;
  readonly json?: true;
}

const EXAMPLES = {
  weapon: 'quillon tune Dagger --lock attack.6 --out dagger.yaml',
  armory: 'quillon tune armory --weapons armories/homebrew.csv --out balanced.yaml',
  new: 'quillon tune new Flail "swingy attack, low defense"',
  encounter: 'quillon tune encounter scenarios/blood-ambush.yaml --monster Goblin --chance 70%',
};

const outFlag = (): Option =>
  new Option('--out <file>', 'save the armory with the change, in the format of its extension');

const withGoalFlags = (command: Command): Command =>
  withYardstickFlags(withTermsFlags(command))
    .option('--target <score>', "0.5 by default, or an encounter's average weapon", shareFlag)
    .option(
      '--tolerance <score>',
      'how near will do: 0.02 by default, or 0.05 for a class',
      shareFlag,
    )
    .option('--answers <number>', 'the most to offer: 3 by default', wholeNumberFlag(1, 10))
    .option('--pick <number>', 'the answer that --out saves: 1 by default', wholeNumberFlag(1, 10))
    .addOption(outFlag());

export function tuneCommand(program: Command): void {
  const tune = program
    .command('tune')
    .description('bring a weapon, a class, an armory or an encounter to the odds you want')
    .addHelpText('after', example(...Object.values(EXAMPLES)));
  const add = (name: keyof typeof EXAMPLES, description: string): Command =>
    tune
      .command(name, { isDefault: name === 'weapon' })
      .description(description)
      .addOption(jsonFlag())
      .addHelpText('after', example(EXAMPLES[name]));

  withGoalFlags(
    add(
      'weapon',
      "find the smallest change to a weapon's table, or to a class's levels (the default)",
    ),
  )
    .argument('<name>', 'a weapon, or a class of the --rulebook; "Knight 2" tunes one level')
    .addOption(
      listFlag('--lock <cell>', "keep this, such as attack.6, defense, cost or a class's hp"),
    )
    .action(tuneWeapon);

  withTermsFlags(add('armory', 'balance weapons against one another'))
    .argument(
      '[weapon...]',
      'these against each other alone; by default, all in --weapons or the starters',
    )
    .addOption(againstFlag())
    .option('--tolerance <score>', 'how far from 0.5 a score may be: 0.05 by default', shareFlag)
    .addOption(listFlag('--lock <cell>', 'keep this, such as Axe, Axe.attack.6 or defense'))
    .addOption(outFlag())
    .action(tuneArmory);

  withGoalFlags(add('new', 'make a fair weapon from a description'))
    .argument('<name>', 'what to call it')
    .argument('<description...>', 'such as "swingy attack, low defense" or "cheap, steady damage"')
    .action(inventWeapon);

  addJob(tune, headcountJob, scenarioFile);
}

async function tuneWeapon(weapon: string, flags: Flags): Promise<void> {
  const { tune } = await import('../../lab/workbench/tune/tune.ts');
  const { terms, yardstick } = await loadTrial(flags, [weapon]);
  if (isClass(weapon, terms)) return tuneClassNamed(weapon, terms, flags);
  const save = await armorySaver(flags);
  const { target, tolerance, answers, lock: locks } = flags;
  const job = { terms, yardstick, weapon, target, tolerance, answers, locks };
  const tuning = await working(flags, (host) => tune(job, host));
  await finish(tuning, worthOffering(tuning), terms, flags, save);
}

async function inventWeapon(weapon: string, words: string[], flags: Flags): Promise<void> {
  const { invent } = await import('../../lab/workbench/tune/invent.ts');
  const save = await armorySaver(flags);
  const { terms, yardstick } = await loadTrial(flags, []);
  const { target, tolerance, answers } = flags;
  const job = {
    terms,
    yardstick,
    weapon,
    description: words.join(' '),
    target,
    tolerance,
    answers,
  };
  const tuning = await working(flags, (host) => invent(job, host));
  await finish(tuning, tuning.answers, terms, flags, save);
}

async function finish(
  tuning: Tuning,
  offered: Tuning['answers'],
  terms: Terms,
  { json, pick }: Flags,
  save: ArmorySaver | null,
): Promise<void> {
  const { weapon, answers, message, assumes, reached } = tuning;
  const rows = offered.map((answer) => [
    reached ? answers.indexOf(answer) + 1 : 'Nearest',
    finePercent(answer.score),
    answer.summary,
  ]);
  const table = rows.length > 0 ? [columns([['Answer', 'Score', weapon], ...rows])] : [];
  if (json) printJson(tuning);
  else print([message, ...table, assumes].join('\n\n'));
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

async function tuneArmory(named: string[], flags: Flags): Promise<void> {
  const { balance } = await import('../../lab/workbench/tune/balance.ts');
  const save = await armorySaver(flags);
  const { terms, own } = await loadTrial(flags, named);
  const { openArena } = await import('../../lab/workbench/arena.ts');
  // Beside a file's weapons, the starter weapons are opponents only.
  const isStarter = (name: string): boolean => !own.includes(name);
  const bystanders =
    (flags.weapons ?? own[0]) !== undefined && named.length === 0
      ? Object.keys((await working(flags, (host) => openArena(terms, host))).weapons).filter(
          isStarter,
        )
      : [];
  const locks = [...bystanders, ...(flags.lock ?? [])];
  const job = {
    terms,
    weapons: named,
    opponents: flags.against,
    tolerance: flags.tolerance,
    locks,
  };
  const result = await working(flags, (host) => balance(job, host));
  const rows = result.reports.map(({ name, before, score, summary }) => [
    name,
    finePercent(before),
    finePercent(score),
    summary,
  ]);
  const table = columns([['Weapon', 'Before', 'After', 'Change'], ...rows]);
  if (flags.json) printJson(result);
  else print(`${result.message}\n\n${table}\n\n${result.assumes}`);
  await save?.(terms, result.weapons);
}
