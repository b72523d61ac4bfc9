import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { type Table, textOf } from '../../lab/charts/table.ts';
import { type Input, isWhole, type Job } from '../../lab/jobs/job.ts';
import type { AnswerOf, QuestionOf, WorkName } from '../../lab/jobs/work.ts';
import type { Terms } from '../../lab/workbench/jobs.ts';
import { loadRulesets } from '../../server/ruleset-modules.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag, type ModuleFlags } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { progressLine } from '../progress.ts';
import { armorySaver } from '../workbench/armory-out.ts';

/** What a job is about, as a command finds it in files and flags. */
export interface Subject<Flags, Loaded, Question, Answer> {
  withFlags(command: Command): Command;
  /** `args` are the command's arguments, and `given` the job's own inputs. */
  load(flags: Flags, args: readonly string[], given: Partial<Question>): Promise<Loaded>;
  /** What could be asked. A subject that has this shows it when a required input is left out. */
  list?(question: Loaded & Partial<Question>, flags: Flags): Promise<Shown>;
  /** The terms as the answer changes them, for `--out` to save. */
  changed?(answer: Answer, question: Question, flags: Flags): Terms | undefined;
}

interface Shown {
  readonly json: unknown;
  readonly text: readonly (string | Table)[];
}

function show({ json, text }: Shown, flags: { json?: true }): void {
  const written = (part: string | Table): string =>
    typeof part === 'string' ? part : columns(part.map((row) => row.map(textOf)));
  if (flags.json) printJson(json);
  else print(text.map(written).filter(Boolean).join('\n\n'));
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

/** Makes a job a command of `parent`. */
export function addJob<Name extends WorkName, Flags, Loaded extends Partial<QuestionOf<Name>>>(
  parent: Command,
  job: Job<Name>,
  subject: Subject<Flags, Loaded, QuestionOf<Name>, AnswerOf<Name>>,
  settings?: { isDefault: true },
): void {
  const { name, help, examples } = job.command;
  const command = parent.command(name, settings).description(help);
  const given: Partial<QuestionOf<Name>> = {};
  for (const key in job.inputs) {
    const input = job.inputs[key];
    if (input)
      addInput(command, input, !subject.list, (value) => {
        given[key] = value;
      });
  }
  subject.withFlags(command);
  if (job.charts) withChartFlags(command);
  command
    .addOption(jsonFlag())
    .addHelpText('after', example(...examples.map((rest) => `${pathOf(command)} ${rest}`)))
    .action(async () => {
      const flags = command.opts<Flags & ModuleFlags & ChartFlags & { json?: true }>();
      const save = await armorySaver(flags);
      const question = { ...given, ...(await subject.load(flags, command.args, given)) };
      if (!isWhole(job, question)) {
        if (subject.list) show(await subject.list(question, flags), flags);
        return;
      }
      const answer = await work(job.work, question, flags);
      show({ json: answer, text: job.text(answer) }, flags);
      await saveCharts(flags, () => job.charts?.(answer) ?? []);
      const changed = save && subject.changed?.(answer, question, flags);
      if (changed) await save(changed, {});
    });
}

function addInput<Value>(
  command: Command,
  { flag, help, required, read }: Input<Value, never>,
  insist: boolean,
  take: (value: Value) => void,
): void {
  function parse(text: string, earlier: Value | undefined): Value {
    const value = unlessRefused(() => read(text, earlier));
    if (value instanceof InputError) throw new InvalidArgumentError(value.message);
    take(value);
    return value;
  }
  if (flag.startsWith('-')) {
    const option = new Option(flag, help).argParser(parse);
    command.addOption(option.makeOptionMandatory(insist && required === true));
  } else command.addArgument(new Argument(flag, help).argParser(parse));
}

/** Answers a question, with its progress on the terminal. */
async function work<Name extends WorkName>(
  name: Name,
  question: QuestionOf<Name>,
  flags: ModuleFlags,
): Promise<AnswerOf<Name>> {
  const { WORK } = await import('../../lab/jobs/work.ts');
  const rulesets = await loadRulesets(flags.module);
  const progress = progressLine();
  const onProgress = (done: number): void => progress.show(done);
  try {
    return WORK[name](question, { rulesets, onProgress, onPart: onProgress });
  } finally {
    progress.clear();
  }
}
