import { WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField } from '../../kit/fields.tsx';
import type { ArmoryEntry } from '../entries.ts';
import { Proposals } from '../parts/proposals.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { useLabOnRequest } from '../work/use-lab.ts';
import type { Workspace } from '../workspace.ts';

interface TuneCardProps {
  readonly workspace: Workspace;
  readonly weapon: ArmoryEntry;
  readonly locks: readonly string[];
  /** The score that is fair by the yardstick. */
  readonly par: number;
  readonly disabled: boolean;
  readonly onApply: (table: Weapon) => void;
}

export function TuneCard(props: TuneCardProps): JSX.Element {
  const { workspace, weapon, locks, par } = props;
  const { terms, yardstick } = workspace;
  // Until a target is given, tuning aims at whatever is fair by the yardstick.
  const [target, setTarget] = useState<number>();
  const job = useLabOnRequest('tune', { terms, yardstick, weapon: weapon.name, locks, target });
  return (
    <section class="card stack tune-card" aria-label="Tune">
      <div class="row tune-head">
        <div>
          <h2>Tune it</h2>
          <p class="hint">The smallest changes that bring it to a score.</p>
        </div>
        <NumberField
          label="Target, in %"
          min={1}
          max={99}
          value={Math.min(99, Math.max(1, Math.round(100 * (target ?? par))))}
          onChange={(points) => setTarget(points / 100)}
        />
        <Button icon={WandSparkles} disabled={props.disabled} onClick={job.start}>
          Tune
        </Button>
      </div>
      <JobStatus job={job} doing="Trying tables" />
      {job.output && (
        <Proposals
          ruleset={workspace.ruleset}
          tuning={job.output}
          from={weapon.table}
          verb="Apply"
          onPick={props.onApply}
        />
      )}
    </section>
  );
}
