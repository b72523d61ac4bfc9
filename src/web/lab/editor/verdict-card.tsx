import type { ComponentChildren, JSX } from 'preact';
import type { Assessment } from '../../../lab/workbench/results.ts';
import type { Job } from '../../jobs/use-job.ts';
import { Scored, ScoreLine } from '../parts/standing.tsx';
import { JobStatus } from '../work/job-status.tsx';

interface VerdictCardProps {
  readonly job: Job<Assessment>;
  /** Whether the grid holds something other than the table that was scored. */
  readonly stale: boolean;
  readonly children: ComponentChildren;
}

export function VerdictCard({ job, stale, children }: VerdictCardProps): JSX.Element {
  const assessment = job.latest;
  const report = assessment?.reports[0];
  const isPartial = job.status !== 'done' && job.output !== undefined;
  return (
    <section
      class="card stack verdict"
      aria-label="Verdict"
      aria-busy={stale || job.status === 'running'}
    >
      <div class="stack" aria-live="polite">
        {assessment && report && (
          <>
            <p class="verdict-score">
              <Scored report={report} />{' '}
              <span class="muted">
                {isPartial
                  ? 'Not yet ranked'
                  : `Rank ${report.rank} of ${assessment.ranking.length}`}
              </span>
            </p>
            <ScoreLine report={report} />
            <p class="verdict-words">{report.verdict}</p>
          </>
        )}
      </div>
      {assessment && (
        <p class="hint">
          The score is the chance to win, with a draw as half. {assessment.assumes}
        </p>
      )}
      {children}
      <JobStatus job={job} doing="Scoring" />
    </section>
  );
}
