import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Banded, bandingFor } from '../../../content/bands.ts';
import { finePercent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { sameWeapon, savedWeapon } from '../../armory/saved-weapons.ts';
import { Button } from '../../kit/button.tsx';
import { type ArmoryEntry, starters } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { type Workspace, workspaceWith } from '../workspace.ts';
import { VersionComparison } from './version-comparison.tsx';

const SHOWN_AT_FIRST = 4;

interface VersionsCardProps {
  readonly workspace: Workspace;
  readonly weapon: ArmoryEntry;
  readonly report: WeaponReport | undefined;
  readonly onRestore: (version: Banded) => void;
}

const when = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface EarlierVersion extends Banded {
  readonly label: string;
}

/** Every table that the weapon has had, other than the one in the grid. */
function earlierVersions(workspace: Workspace, weapon: ArmoryEntry): EarlierVersion[] {
  const banding = bandingFor(workspace.ruleset);
  const saved = savedWeapon(workspace.ruleset, weapon.name)?.versions ?? [];
  const starter = Object.entries(starters[workspace.ruleset]).filter(
    ([name]) => name === weapon.name,
  );
  const versions: EarlierVersion[] = [
    ...saved.map((each) => ({ ...each, label: `${each.note}, ${when(each.savedAt)}` })),
    ...starter.map(([, table]) => ({ table, label: 'The starter table' })),
  ];
  return versions
    .map(({ table, bands, label }) => {
      const own = banding.banded(
        table,
        bands,
        banding.inOptions(workspace.rules.options),
        banding.usual,
      );
      const alike = banding.onBands(own, workspace.bands);
      return { label, ...(alike ? banding.banded(alike, workspace.bands) : own) };
    })
    .filter((version) => !sameWeapon(workspace.ruleset, version, weapon));
}

export function VersionsCard({
  workspace,
  weapon,
  report,
  onRestore,
}: VersionsCardProps): JSX.Element | null {
  const [showAll, setShowAll] = useState(false);
  const [compared, setCompared] = useState<EarlierVersion | null>(null);
  const versions = earlierVersions(workspace, weapon);
  const shown = showAll ? versions : versions.slice(0, SHOWN_AT_FIRST);
  const tables = shown.flatMap((version) =>
    bandingFor(workspace.ruleset).onBands(version, workspace.bands) ? version.table : [],
  );
  const { terms, yardstick } = workspace;
  // It waits for the verdict, whose worker it can then use, and whose duels it can reuse.
  const input =
    report && tables.length > 0 ? { terms, yardstick, weapon: weapon.name, tables } : null;
  const scores = useLab('scoreTables', input, TYPING_PAUSE_MS).output;
  if (versions.length === 0) return null;
  const restore = (version: Banded): void => {
    setCompared(null);
    onRestore(version);
  };
  return (
    <section class="card stack versions" aria-label="Earlier versions">
      <h2>Earlier versions</h2>
      <ol class="table-list">
        {shown.map((version, index) => {
          const score = scores?.[tables.indexOf(version.table)];
          return (
            <li key={index}>
              <p class="version-label hint">
                {score !== undefined && <strong>{finePercent(score)} </strong>}
                {version.label}
              </p>
              <Digest ruleset={workspace.ruleset} table={version.table} against={weapon.table} />
              <div class="row">
                <Button kind="quiet" onClick={() => setCompared(version)}>
                  Compare
                </Button>
                <Button onClick={() => restore(version)}>Restore</Button>
              </div>
            </li>
          );
        })}
      </ol>
      {shown.length < versions.length && (
        <Button kind="quiet" onClick={() => setShowAll(true)}>
          Show all {versions.length}
        </Button>
      )}
      {compared && (
        <VersionComparison
          workspace={workspaceWith(workspace, { ...weapon, ...compared, origin: 'own' })}
          name={weapon.name}
          label={compared.label}
          now={report}
          onRestore={() => restore(compared)}
          onClose={() => setCompared(null)}
        />
      )}
    </section>
  );
}
