import './editor.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bandingFor } from '../../../content/bands.ts';
import { parseArmory, type RulesetId } from '../../../content/tables/armory.ts';
import { finePercent } from '../../../core/wording.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { parseTable, sameWeapon } from '../../armory/saved-weapons.ts';
import { Button } from '../../kit/button.tsx';
import { attempt, Notice, notify } from '../../kit/notices.tsx';
import { AbilityField } from '../abilities/ability-field.tsx';
import { labAddress } from '../addresses.ts';
import { ExportButton } from '../armory/export-button.tsx';
import { matchupCharts, spreadChart } from '../charts.ts';
import { type ArmoryEntry, entryNamed, ORIGINS } from '../entries.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { Heading } from '../parts/heading.tsx';
import { MeasureBar } from '../parts/measure-bar.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { StandingChip } from '../parts/standing.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { armoryFrom, type ScreenProps, type Workspace, workspaceWith } from '../workspace.ts';
import { changeDraft, draftOf, locksOf, saveOverDrafts } from './drafts.ts';
import { FightButton } from './fight-button.tsx';
import { Ownership } from './ownership.tsx';
import { TuneCard } from './tune-card.tsx';
import { readTyped, type Typed } from './typing.ts';
import { VerdictCard } from './verdict-card.tsx';
import { VersionsCard } from './versions-card.tsx';
import { WeaponDetails } from './weapon-details.tsx';
import { WeaponGrid } from './weapon-grid.tsx';

export function WeaponScreen({ workspace, query }: ScreenProps): JSX.Element {
  const weapon = entryNamed(workspace.entries, query.get('name') ?? '');
  if (weapon) return <Editor key={weapon.name} saved={workspace} original={weapon} />;
  return (
    <Heading
      title="No such weapon"
      lead="It may have been renamed or deleted, or saved in another browser."
    >
      <a class="button" href={labAddress(workspace.ruleset, 'armory')}>
        Back to the armory
      </a>
    </Heading>
  );
}

/** The weapon with its unsaved edits. */
function drafted(ruleset: RulesetId, weapon: ArmoryEntry): ArmoryEntry {
  const { table, bands } = draftOf(ruleset, weapon.name);
  return table
    ? { ...weapon, ...bandingFor(ruleset).banded(table, bands, weapon.bands), origin: 'own' }
    : weapon;
}

const NOTHING_TYPED: Typed = new Map();

function Editor({ saved, original }: { saved: Workspace; original: ArmoryEntry }): JSX.Element {
  const { ruleset } = saved;
  const { name } = original;
  const description = descriptionFor(ruleset);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const workspace = workspaceWith(saved, drafted(ruleset, original));
  const weapon = entryNamed(workspace.entries, name) ?? original;
  const { table } = weapon;
  const edited = !sameWeapon(ruleset, weapon, original);
  const { terms, yardstick } = workspace;
  const bands = weapon.bands ?? workspace.bands;
  const locks = locksOf(ruleset, weapon);
  const reading = readTyped(ruleset, table, typed);
  const fault = 'message' in reading ? reading : undefined;
  const usable = workspace.usable.includes(weapon);
  const job = useLab(
    'assess',
    usable ? { terms, weapons: [name], yardstick } : null,
    TYPING_PAUSE_MS,
  );
  const report = job.latest?.reports[0];

  const draft = (next: Weapon): void =>
    changeDraft(
      ruleset,
      name,
      sameWeapon(ruleset, { ...weapon, table: next }, original)
        ? { table: undefined }
        : { table: next, bands: weapon.bands },
    );
  const type = (cells: Typed): void => {
    const all = new Map([...typed, ...cells]);
    const read = readTyped(ruleset, table, all);
    setTyped(all);
    if ('table' in read) draft(read.table);
  };
  const discard = (): void => {
    setTyped(NOTHING_TYPED);
    changeDraft(ruleset, name, { table: undefined });
  };
  const save = (next: Weapon, note: string, on = weapon.bands): Promise<boolean> =>
    attempt(() => {
      setTyped(NOTHING_TYPED);
      if (saveOverDrafts(ruleset, [{ name, table: next }], note, on)) notify(`Saved ${name}.`);
    });
  const lock = (cell: string): void =>
    changeDraft(ruleset, name, {
      locks: locks.includes(cell) ? locks.filter((other) => other !== cell) : [...locks, cell],
    });

  return (
    <>
      <Heading
        title={name}
        lead={`${ORIGINS[original.origin]}${edited ? ', with changes not yet saved' : ''}`}
      >
        <FightButton
          workspace={workspace}
          weapon={weapon}
          report={report}
          disabled={!usable || !!fault}
        />
        <ShareLink
          parcel={() => ({
            kind: 'weapons',
            armory: parseArmory(armoryFrom(workspace, [weapon])),
          })}
        />
        <ExportButton workspace={workspace} only={weapon} />
      </Heading>
      <div class="abreast editor">
        <div class="stack">
          <section class="card stack grid-card" aria-label="The table">
            <p class="grid-score" aria-hidden="true">
              {report && (
                <>
                  <strong>{finePercent(report.score)}</strong>{' '}
                  <StandingChip standing={report.standing} />
                </>
              )}
            </p>
            <WeaponGrid
              description={description}
              table={table}
              bands={bands}
              typed={typed}
              fault={fault}
              locks={locks}
              onType={type}
              onLeave={() => fault || setTyped(NOTHING_TYPED)}
              onLock={lock}
            />
            <WeaponDetails
              description={description}
              table={table}
              onChange={(next) => attempt(() => draft(parseTable(ruleset, next)))}
            />
            <AbilityField
              ruleset={ruleset}
              label="Its abilities"
              value={table.abilities}
              onChange={(abilities) => draft(parseTable(ruleset, { ...table, abilities }))}
            />
            <div class="row">
              <Button
                kind={edited ? 'primary' : 'plain'}
                disabled={!edited || !!fault}
                onClick={() => save(table, 'Edited')}
              >
                Save
              </Button>
              <Button kind="quiet" disabled={!edited && !fault} onClick={discard}>
                Undo changes
              </Button>
              <Ownership workspace={saved} weapon={original} />
            </div>
          </section>
          {usable && (
            <>
              <TuneCard
                workspace={workspace}
                weapon={weapon}
                locks={locks}
                par={report?.par ?? 0.5}
                disabled={!!fault}
                onApply={(next) => save(next, 'Tuned')}
              />
              <Charts of={report} draw={spreadChart} />
            </>
          )}
          <VersionsCard
            workspace={workspace}
            weapon={weapon}
            report={job.output?.reports[0]}
            onRestore={(version) => save(version.table, 'Restored', version.bands)}
          />
        </div>
        <div class="stack">
          {usable ? (
            <VerdictCard job={job} stale={!!fault}>
              <MeasureBar workspace={workspace} />
            </VerdictCard>
          ) : (
            <Notice tone="warning">
              <p>
                {name} cannot be scored, since its damage does not fit the Lab’s bands, which start
                at {workspace.bands.join(', ')}.
              </p>
              <RulesButton workspace={workspace} />
            </Notice>
          )}
          <Charts of={report} draw={(report) => matchupCharts(report, job.latest?.assumes ?? '')} />
        </div>
      </div>
    </>
  );
}
