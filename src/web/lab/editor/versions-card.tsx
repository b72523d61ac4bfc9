import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Banded, bandingFor } from '../../../content/bands.ts';
import { finePercent } from '../../../core/wording.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { Button } from '../../kit/button.tsx';
import { contentsOf } from '../../rulebook/contents.ts';
import { onItsBands, weaponShelf } from '../../rulebook/shelves.ts';
import type { ArmoryEntry } from '../entries.ts';
import { Digest } from '../parts/digest.tsx';
import { earlierVersions } from '../parts/keeping.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { type Workspace, workspaceOf } from '../workspace.ts';
import { VersionComparison } from './version-comparison.tsx';

const SHOWN_AT_FIRST = 4;

interface VersionsCardProps {
  readonly workspace: Workspace;
  readonly weapon: ArmoryEntry;
  readonly report: WeaponReport | undefined;
  readonly onRestore: (version: Banded) => void;
}

interface EarlierVersion extends Banded {
  readonly label: string;
}

/** Each is on the Lab's bands if it can be, so that it reads beside the present table. */
function versionsOf({ book, bands }: Workspace, weapon: ArmoryEntry): EarlierVersion[] {
  const banding = bandingFor(book.ruleset);
  return earlierVersions(weaponShelf, book, weapon.name, weapon).map(({ label, value }) => {
    const own = onItsBands(book, value);
    const alike = banding.onBands(own, bands);
    return { label, ...(alike ? banding.banded(alike, bands) : own) };
  });
}

export function VersionsCard({
  workspace,
  weapon,
  report,
  onRestore,
}: VersionsCardProps): JSX.Element | null {
  const [showAll, setShowAll] = useState(false);
  const [compared, setCompared] = useState<EarlierVersion | null>(null);
  const versions = versionsOf(workspace, weapon);
  const shown = showAll ? versions : versions.slice(0, SHOWN_AT_FIRST);
  const tables = shown.flatMap((version) =>
    bandingFor(workspace.ruleset).onBands(version, workspace.bands) ? version.table : [],
  );
  const { book, yardstick } = workspace;
  // An earlier table may name an ability that nothing else does any more.
  const { abilities } = contentsOf(book, { weapons: { ...Object.fromEntries(shown.entries()) } });
  const terms = { ...workspace.terms, abilities };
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
          workspace={workspaceOf(workspace.book, { weapons: { [weapon.name]: compared } })}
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
