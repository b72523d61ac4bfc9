import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { isWhole, type LabJob } from '../../../lab/jobs/job.ts';
import type { InputOf, OutputOf } from '../../jobs/messages.ts';
import { Button } from '../../kit/button.tsx';
import { Form } from '../../kit/forms.tsx';
import { Charts } from '../parts/chart-figure.tsx';
import { addressForm } from './address-form.tsx';
import { JobStatus } from './job-status.tsx';
import { type LabJobs, useLabOnRequest } from './use-lab.ts';

interface JobCardProps<Name, Question, Answer> {
  readonly job: LabJob<Name, Question, Answer>;
  /** The part of the question that the job's own fields do not ask for. */
  readonly subject: Partial<Question>;
  readonly title: string;
  readonly lead?: string;
  readonly button: { label: string; icon?: LucideIcon; kind?: 'primary'; disabled?: boolean };
  /** The share that the work assumes, until one is typed. */
  readonly expected?: number | undefined;
  /** Controls for the subject, above the job's own. */
  readonly children?: ComponentChildren;
  /** What a person can do with the answer. */
  readonly offer?: (answer: Answer, question: Question) => ComponentChildren;
}

/** A job that runs on request: its form, its progress, and then its answer and its charts. */
export function JobCard<Name extends keyof LabJobs>(
  props: JobCardProps<Name, InputOf<LabJobs, Name>, OutputOf<LabJobs, Name>>,
): JSX.Element {
  const { job, title, lead, children } = props;
  const { form, fields, below } = addressForm(props.expected);
  const filled = { ...props.subject };
  for (const key in job.inputs) {
    const value = job.inputs[key]?.field?.(form, filled);
    if (value !== undefined) filled[key] = value;
  }
  const question = isWhole(job, filled) ? filled : null;
  const run = useLabOnRequest(job.work, question);
  const { label, disabled, ...button } = props.button;
  const isBrief = !children && fields.length <= 1 && below.length === 0;
  return (
    <div class="stack">
      <section class="card stack" aria-label={title}>
        <Form class={isBrief ? 'job-form brief' : 'job-form'} onSubmit={run.start}>
          <div>
            <h2>{title}</h2>
            {lead && <p class="hint">{lead}</p>}
          </div>
          {children}
          <div class="controls">
            {fields}
            <Button type="submit" disabled={disabled || question === null} {...button}>
              {label}
            </Button>
          </div>
        </Form>
        {below}
        <JobStatus job={run} doing={job.doing} />
        {question && run.output && props.offer?.(run.output, question)}
      </section>
      {job.charts && run.output && (
        <div class="abreast">
          <Charts of={run.output} draw={job.charts} />
        </div>
      )}
    </div>
  );
}
