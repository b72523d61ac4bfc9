import type { ComponentChildren, JSX } from 'preact';
import type { Worth } from '../../../lab/abilities/jobs.ts';
import { finePoints, firingsInWords, hpInWords } from '../../../lab/abilities/words.ts';
import { worthJob } from '../../../lab/jobs/ability-worth.ts';
import type { Job } from '../../jobs/use-job.ts';
import { JobStatus } from '../work/job-status.tsx';

export function WorthCard(props: { job: Job<Worth>; children: ComponentChildren }): JSX.Element {
  const { job, children } = props;
  const worth = job.latest;
  return (
    <section class="card stack" aria-label="Worth" aria-busy={job.status === 'running'}>
      <div class={job.output ? 'stack' : 'stack muted'} aria-live="polite">
        {worth && (
          <>
            <p class="verdict-score">
              <strong>{finePoints(worth.gain)}</strong>{' '}
              <span class="muted">
                points of score
                {worth.interval && `, likely ${worth.interval.map(finePoints).join(' to ')}`}
              </span>
            </p>
            <p class="verdict-words">
              {worth.inHp &&
                `Worth ${hpInWords(worth.inHp)}${worth.ground === 'crowd' ? ' each' : ''}. `}
              {worth.firings && firingsInWords(worth.firings)}
            </p>
            {worth.note && <p>{worth.note}</p>}
          </>
        )}
      </div>
      {worth && (
        <p class="hint">
          A point is one more fight won in a hundred. {worth.assumes}
          {worth.firings?.share === 0 && ' Try it with another weapon, or in an encounter.'}
        </p>
      )}
      {children}
      <JobStatus job={job} doing={worthJob.doing} />
    </section>
  );
}
