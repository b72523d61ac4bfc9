// A job of the Lab is declared once. `cli/workbench/job-command.ts` makes a command of the declaration, and
// `web/lab/work/job-card.tsx` a form. Each lends the job its subject, such as the terms or a
// scenario: one from files, and the other from the open rulebook.
import type { Chart } from '../charts/chart.ts';
import type { Table } from '../charts/table.ts';
import type { AnswerOf, QuestionOf, WorkName } from './work.ts';

/** Paragraphs and tables. An empty one is left out. */
export type Text = readonly (string | Table)[];

export interface LabJob<Name, Question, Answer> {
  /** The entry of `work.ts` that answers it. */
  readonly work: Name;
  /** What a screen says while it runs. */
  readonly doing: string;
  /** What a person gives, under the key that it has in the question. */
  readonly inputs: { readonly [Key in keyof Question]?: Input<Question[Key], Question> };
  text(answer: Answer): Text;
  readonly charts?: (answer: Answer) => readonly Chart[];
}

/** A job with no command of its own, which another job's command may run. */
export type InnerJob<Name extends WorkName> = LabJob<Name, QuestionOf<Name>, AnswerOf<Name>>;

export interface Job<Name extends WorkName> extends InnerJob<Name> {
  readonly command: {
    readonly name: string;
    readonly help: string;
    /** What follows the command's name in each. */
    readonly examples: readonly string[];
    /** Whether it runs when its parent is given no command's name. */
    readonly isDefault?: true;
  };
}

export interface Input<Value, Question> {
  /** A flag, such as `--chance <chance>`, or an argument, such as `<weapon>` or `[weapon...]`. */
  readonly flag: string;
  readonly help: string;
  readonly required?: true;
  /** Reads what was typed, or throws an `InputError`. A repeated flag is handed its value so far. */
  read(text: string, earlier: Value | undefined): Value;
  /** Asks for it on a screen. `question` holds the subject, and the inputs before this one. */
  field?(form: Form, question: Partial<Question>): Value | undefined;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** Each call adds a field, and gives its value. `setting` is its key in the screen's address. */
export interface Form {
  /** Each of the `phrases` is a button, which adds it to a list with commas or takes it out. */
  text(
    setting: string,
    label: string,
    more?: { usual?: string; placeholder?: string; required?: true; phrases?: readonly string[] },
  ): string;
  /** A share from 0 to 1, typed in whole points of a hundred. */
  share(
    setting: string,
    label: string,
    more?: { usual?: number; most?: number },
  ): number | undefined;
  /** The first is the usual one, unless another is named. */
  choice(
    setting: string,
    label: string,
    choices: readonly (string | Choice)[],
    more?: { usual?: string; abreast?: true },
  ): string;
  /** Any number of the choices. */
  toggles(setting: string, label: string, choices: readonly Choice[]): string[];
  /** Says how to mend what was typed. */
  hint(text: string): void;
}

/** Whether every required input has been given. The work itself checks the values. */
export function isWhole<Question>(
  { inputs }: Pick<LabJob<unknown, Question, never>, 'inputs'>,
  question: Partial<Question>,
): question is Question {
  for (const key in inputs) if (inputs[key]?.required && question[key] === undefined) return false;
  return true;
}
