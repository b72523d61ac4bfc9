import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { InputError, unlessRefused } from '../../core/errors.ts';
import { textOf } from '../../lab/charts/table.ts';
import { type InnerJob, type Input, isWhole, type Job, type Text } from '../../lab/jobs/job.ts';
import type { AnswerOf, QuestionOf, WorkName } from '../../lab/jobs/work.ts';
import { type ChartFlags, saveCharts, withChartFlags } from '../chart-files.ts';
import { example, jsonFlag, type ModuleFlags } from '../flags.ts';
import { columns, print, printJson } from '../output.ts';
import { working } from './working.ts';

type OutputFlags = ModuleFlags & ChartFlags & { readonly json?: true };

interface Call<Name extends WorkName> {
  /** The command's arguments, as they were typed. */
  readonly args: readonly string[];
  /** The job's own inputs. */
  readonly given: Partial<QuestionOf<Name>>;
  /** Runs the job on its inputs and this subject, and shows the answer. */
  run(subject: Partial<QuestionOf<Name>>): Promise<AnswerOf<Name>>;
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

/** Makes a job a command of `parent`. `withFlags` adds those of its subject, which `action` loads. */
export function addJob<Name extends WorkName, Flags>(
  parent: Command,
  job: Job<Name>,
  withFlags: (command: Command) => Command,
  action: (flags: Flags & OutputFlags, call: Call<Name>) => Promise<unknown>,
): void {
  const { name, help, examples, isDefault = false } = job.command;
  const command = parent.command(name, { isDefault }).description(help);
  const given: Partial<QuestionOf<Name>> = {};
  for (const key in job.inputs) {
    const input = job.inputs[key];
    const take = (value: QuestionOf<Name>[typeof key]): void => {
      given[key] = value;
    };
    if (input) addInput(command, input, take);
  }
  withFlags(command);
  if (job.charts) withChartFlags(command);
  const path = pathOf(isDefault ? parent : command);
  command
    .addOption(jsonFlag())
    .addHelpText('after', example(...examples.map((rest) => `${path} ${rest}`)))
    .action(async () => {
      const flags = command.opts<Flags & OutputFlags>();
      const run: Call<Name>['run'] = (subject) => runJob(job, { ...given, ...subject }, flags);
      await action(flags, { args: command.args, given, run });
    });
}

function addInput<Value>(
  command: Command,
  { flag, help, required, read }: Input<Value, never>,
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
    command.addOption(option.makeOptionMandatory(required === true));
  } else command.addArgument(new Argument(flag, help).argParser(parse));
}

/** Answers a question, with its progress on the terminal. */
export async function answerTo<Name extends WorkName>(
  job: InnerJob<Name>,
  question: Partial<QuestionOf<Name>>,
  flags: ModuleFlags,
): Promise<AnswerOf<Name>> {
  if (!isWhole(job, question)) throw new TypeError(`The job ${job.work} lacks an input.`);
  const { WORK } = await import('../../lab/jobs/work.ts');
  return working(flags, (host) => WORK[job.work](question, { ...host, onPart: host.onProgress }));
}

export function show(json: unknown, text: Text, flags: OutputFlags): void {
  const written = (part: Text[number]): string =>
    typeof part === 'string' ? part : columns(part.map((row) => row.map(textOf)));
  if (flags.json) printJson(json);
  else print(text.map(written).filter(Boolean).join('\n\n'));
}

/** Answers a question, shows the answer and saves its charts. */
export async function runJob<Name extends WorkName>(
  job: InnerJob<Name>,
  question: Partial<QuestionOf<Name>>,
  flags: OutputFlags,
): Promise<AnswerOf<Name>> {
  const answer = await answerTo(job, question, flags);
  show(answer, job.text(answer), flags);
  await saveCharts(flags, () => job.charts?.(answer) ?? []);
  return answer;
}
