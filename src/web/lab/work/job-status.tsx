import type { JSX } from 'preact';
import type { Job } from '../../jobs/use-job.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';

/** A job's progress with a way to stop it, or why it has no answer. Nothing once it is done. */
export function JobStatus({
  job,
  doing,
}: {
  job: Job<unknown>;
  doing: string;
}): JSX.Element | null {
  switch (job.status) {
    case 'idle':
    case 'done':
      return null;
    case 'failed':
      return <Notice tone="error">{job.error?.message}</Notice>;
    case 'cancelled':
      return (
        <div class="job-status">
          <span role="status">
            Stopped{job.output !== undefined && ', with the result so far'}.
          </span>
          <Button onClick={job.restart}>Start again</Button>
        </div>
      );
    case 'running':
      return (
        <div class="job-status running">
          <span>{doing}…</span>
          {job.fraction === null ? (
            <progress key="unknown" aria-label={doing} />
          ) : (
            <progress key="known" aria-label={doing} value={job.fraction} />
          )}
          <Button kind="quiet" onClick={job.cancel}>
            Cancel
          </Button>
        </div>
      );
  }
}
