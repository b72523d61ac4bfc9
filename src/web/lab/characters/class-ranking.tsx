import type { JSX } from 'preact';
import * as z from 'zod';
import { percent } from '../../../core/wording.ts';
import { assessClassesJob, classRankingChart } from '../../../lab/jobs/classes.ts';
import { careersAt, contestedLevels, makeCareer } from '../../../lab/workbench/classes/careers.ts';
import { SelectField } from '../../kit/fields.tsx';
import { addressSetting } from '../address-settings.ts';
import { classAddress } from '../addresses.ts';
import { SaveChart } from '../parts/chart-figure.tsx';
import { ScoreLine, StandingChip } from '../parts/standing.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import type { Workspace } from '../workspace.ts';

/** The classes at one level, strongest first. Nothing for a rulebook with fewer than two. */
export function ClassRanking({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const { ruleset, terms } = workspace;
  const levels = contestedLevels(terms);
  const [wanted, setLevel] = addressSetting('level', z.number(), 1);
  const level = levels.includes(wanted) ? wanted : 1;
  const classes = careersAt(level, terms).map(makeCareer);
  const job = useLab('assessClasses', levels.length ? { terms, classes } : null, TYPING_PAUSE_MS);
  if (levels.length === 0) return null;
  const assessment = job.output;
  return (
    <section class="card stack" aria-label="Classes" aria-busy={job.status === 'running'}>
      <div class="row ranking-head">
        <h2>Classes, in duels with each other</h2>
        <SelectField
          label="At level"
          value={String(level)}
          choices={levels.map(String)}
          onChange={(chosen) => setLevel(Number(chosen))}
        />
      </div>
      <JobStatus job={job} doing={assessClassesJob.doing} />
      {assessment && (
        <>
          <ol class="ranking">
            {assessment.reports
              .toSorted((a, b) => a.rank - b.rank)
              .map((report) => (
                <li key={report.name}>
                  <span class="rank">{report.rank}</span>
                  <p class="ranked-name">
                    <a href={classAddress(ruleset, report.name, level)}>{report.name}</a>
                  </p>
                  <p class="hint ranked-verdict">{report.verdict}</p>
                  <ScoreLine report={report} />
                  <strong class="ranked-score">{percent(report.score)}</strong>
                  <StandingChip standing={report.standing} />
                </li>
              ))}
          </ol>
          <div class="row ranking-foot">
            <p class="hint">{assessment.assumes}</p>
            <SaveChart chart={classRankingChart(assessment)} />
          </div>
        </>
      )}
    </section>
  );
}
