import './class-scores.css';
import { WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RulesetId } from '../../../content/tables/armory.ts';
import type { Level } from '../../../core/character.ts';
import { percent } from '../../../core/wording.ts';
import { tuneClassJob } from '../../../lab/jobs/classes.ts';
import { makeCareer } from '../../../lab/workbench/classes/careers.ts';
import type { Terms } from '../../../lab/workbench/jobs.ts';
import type { ClassReport } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notices.tsx';
import { duelAddress } from '../addresses.ts';
import { Scored, ScoreLine } from '../parts/standing.tsx';
import { JobCard } from '../work/job-card.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';

interface ClassScoresProps {
  readonly ruleset: RulesetId;
  /** With the class as it is being edited. */
  readonly terms: Terms;
  readonly name: string;
  /** The level that the address asks about, if any. */
  readonly marked: number;
  /** A duel opens with the class as it is saved, so it is offered only while that is the same. */
  readonly isSaved: boolean;
}

/** A class's score against the other classes, level by level. */
export function ClassScores(props: ClassScoresProps): JSX.Element {
  const { terms, name, marked } = props;
  const job = useLab('assessClasses', { terms, classes: [name] }, TYPING_PAUSE_MS);
  const assessment = job.latest;
  const card = useRef<HTMLElement>(null);
  const isScored = assessment !== undefined;
  // On a phone the level that was asked about lies far down. One who has begun to scroll is left be.
  useEffect(() => {
    const level = card.current?.querySelector('[aria-current]');
    if (scrollY === 0) level?.scrollIntoView({ block: 'nearest' });
  }, [marked, isScored]);
  return (
    <section
      ref={card}
      class="card stack class-scores"
      aria-label="Scores"
      aria-busy={job.status === 'running'}
    >
      <h2>Against the other classes</h2>
      <JobStatus job={job} doing="Scoring" />
      {assessment?.reports.map((report) => (
        <div key={report.level} class="stack" aria-current={report.level === marked || undefined}>
          <p class="row">
            <span>Level {report.level}</span> <Scored report={report} />{' '}
            <span class="muted">
              Rank {report.rank} of {report.matchups.length + 1}
            </span>
          </p>
          <ScoreLine report={report} />
          <Matchups {...props} report={report} />
        </div>
      ))}
      {assessment && <p class="hint">{assessment.assumes}</p>}
    </section>
  );
}

function Matchups(props: ClassScoresProps & { report: ClassReport }): JSX.Element {
  const { ruleset, report, isSaved } = props;
  return (
    <p class="row hint">
      {report.matchups.map(({ opponent, score }) => {
        const words = `${percent(score)} against ${opponent}`;
        return isSaved ? (
          <a key={opponent} href={duelAddress(ruleset, [makeCareer(report)], [opponent])}>
            {words}
          </a>
        ) : (
          <span key={opponent}>{words}</span>
        );
      })}
    </p>
  );
}

export const TuneClassCard = (props: {
  terms: Terms;
  name: string;
  onApply: (levels: readonly Level[]) => void;
}): JSX.Element => (
  <JobCard
    job={tuneClassJob}
    subject={{ terms: props.terms, name: props.name }}
    title="Tune it"
    lead="The smallest change to its numbers that makes each level fair."
    button={{ label: 'Tune', icon: WandSparkles }}
    offer={(tuning) => (
      <>
        <Notice tone={tuning.reached ? 'info' : 'warning'}>{tuning.message}</Notice>
        {tuning.changed && (
          <div class="row apart">
            <p>{tuning.summary}</p>
            <Button onClick={() => props.onApply(tuning.levels)}>Apply</Button>
          </div>
        )}
      </>
    )}
  />
);
