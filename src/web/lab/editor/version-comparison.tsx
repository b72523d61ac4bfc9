import type { JSX } from 'preact';
import { inPoints, percent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { FigureTable } from '../../kit/figure-table.tsx';
import { Digest } from '../parts/digest.tsx';
import { Scored } from '../parts/standing.tsx';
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
      <Scored report={props.report} />
    </p>
    <p class="small">{props.report.verdict}</p>
  </div>
);

/** An earlier table beside the present one, opponent by opponent. */
export function VersionComparison(props: VersionComparisonProps): JSX.Element {
  const { workspace, name, now } = props;
  const { ruleset, terms, yardstick } = workspace;
  const job = useLab('assess', { terms, weapons: [name], yardstick });
  const then = job.output?.reports[0];
  const before = new Map(then?.matchups.map(({ opponent, score }) => [opponent, score]));
  const rows = (now?.matchups ?? []).flatMap(({ opponent, pair, score }) => {
    const old = before.get(opponent);
    if (pair || old === undefined) return [];
    return [[opponent, percent(old), percent(score), inPoints(score - old)]];
  });
  return (
    <Dialog title={`${name}, then and now`} wide onClose={props.onClose}>
      <JobStatus job={job} doing="Scoring" />
      {then && now && (
        <div class="abreast">
          <Side ruleset={ruleset} title={props.label} report={then} other={now} />
          <Side ruleset={ruleset} title="Now" report={now} other={then} />
        </div>
      )}
      {rows.length > 0 && (
        <FigureTable header={['Against', 'Then', 'Now', 'Points gained']} rows={rows} />
      )}
      <div class="dialog-actions">
        <Button onClick={props.onRestore}>Restore the earlier one</Button>
      </div>
    </Dialog>
  );
}
