import type { JSX } from 'preact';
import { finePercent, inPoints, percent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Digest } from '../parts/digest.tsx';
import { StandingChip } from '../parts/standing.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLab } from '../work/use-lab.ts';
import type { Workspace } from '../workspace.ts';

interface VersionComparisonProps {
  /** With the earlier table in the weapon's place. */
  readonly workspace: Workspace;
  readonly name: string;
  readonly label: string;
  readonly now: WeaponReport | undefined;
  readonly onRestore: () => void;
  readonly onClose: () => void;
}

const Side = (props: {
  ruleset: string;
  title: string;
  report: WeaponReport;
  other: WeaponReport;
}): JSX.Element => (
  <div class="card stack">
    <h3>{props.title}</h3>
    <Digest ruleset={props.ruleset} table={props.report.table} against={props.other.table} />
    <p>
      <strong>{finePercent(props.report.score)}</strong>{' '}
      <StandingChip standing={props.report.standing} />
    </p>
    <p class="small">{props.report.verdict}</p>
  </div>
);

/** An earlier table beside the present one, opponent by opponent. */
export function VersionComparison(props: VersionComparisonProps): JSX.Element {
  const { workspace, name, now } = props;
  const job = useLab('assess', {
    terms: workspace.terms,
    weapons: [name],
    yardstick: workspace.yardstick,
  });
  const then = job.output?.reports[0];
  const before = new Map(then?.matchups.map(({ opponent, score }) => [opponent, score]));
  const rows = (now?.matchups ?? []).flatMap(({ opponent, pair, score }) => {
    const old = before.get(opponent);
    return pair || old === undefined ? [] : { opponent, old, score };
  });
  return (
    <Dialog title={`${name}, then and now`} wide onClose={props.onClose}>
      <JobStatus job={job} doing="Scoring" />
      {then && now && (
        <div class="abreast">
          <Side ruleset={workspace.terms.ruleset} title={props.label} report={then} other={now} />
          <Side ruleset={workspace.terms.ruleset} title="Now" report={now} other={then} />
        </div>
      )}
      {rows.length > 0 && (
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">Against</th>
              <th scope="col">Then</th>
              <th scope="col">Now</th>
              <th scope="col">Points gained</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ opponent, old, score }) => (
              <tr key={opponent}>
                <th scope="row">{opponent}</th>
                <td>{percent(old)}</td>
                <td>{percent(score)}</td>
                <td>{inPoints(score - old)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="dialog-actions">
        <Button onClick={props.onRestore}>Restore the earlier one</Button>
      </div>
    </Dialog>
  );
}
