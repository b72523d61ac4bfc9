import { Scored } from '../parts/standing.tsx';
import './editor.css';
import { WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Banded } from '../../../content/bands.ts';
import { parseArmory } from '../../../content/tables/armory.ts';
import { matchupCharts, spreadChart } from '../../../lab/jobs/assess.ts';
import { tuneJob } from '../../../lab/jobs/tune.ts';
import type { Weapon } from '../../../lab/workbench/jobs.ts';
import { descriptionFor } from '../../../rulesets/index.ts';
import { attempt, Notice } from '../../kit/notices.tsx';
import type { Book } from '../../rulebook/books.ts';
import { weaponShelf } from '../../rulebook/shelves.ts';
import { AbilityField } from '../abilities/ability-field.tsx';
import { ExportButton } from '../armory/export-button.tsx';
import { type ArmoryEntry, entryNamed, ORIGINS } from '../entries.ts';
import { Charts } from '../parts/chart-figure.tsx';
import { Heading } from '../parts/heading.tsx';
import { NoSuch, SaveRow, saveVersions } from '../parts/keeping.tsx';
import { MeasureBar } from '../parts/measure-bar.tsx';
import { Proposals } from '../parts/proposals.tsx';
import { RulesButton } from '../parts/rules-fields.tsx';
import { ShareLink } from '../parts/share-link.tsx';
import { JobCard } from '../work/job-card.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { armoryFrom, type ScreenProps, workspaceOf } from '../workspace.ts';
import { FightButton } from './fight-button.tsx';
import { locksOf, readTyped, type Typed } from './typing.ts';
import { VerdictCard } from './verdict-card.tsx';
import { VersionsCard } from './versions-card.tsx';
import { WeaponDetails } from './weapon-details.tsx';
import { WeaponGrid } from './weapon-grid.tsx';

export function WeaponScreen({ workspace: { book, entries }, query }: ScreenProps): JSX.Element {
  const weapon = entryNamed(entries, weaponShelf.presentName(book, query.get('name') ?? ''));
  if (weapon === undefined) return <NoSuch book={book} kind="weapons" />;
  return <Editor key={weapon.name} book={book} original={weapon} />;
}

const NOTHING_TYPED: Typed = new Map();

function Editor({ book, original }: { book: Book; original: ArmoryEntry }): JSX.Element {
  const { ruleset } = book;
  const { name } = original;
  const description = descriptionFor(ruleset);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const drafted = weaponShelf.draft(book, name);
  const workspace = workspaceOf(book, { weapons: drafted && { [name]: drafted } });
  const weapon = entryNamed(workspace.entries, name) ?? original;
  const { table } = weapon;
  const edited = !weaponShelf.same(book, weapon, original);
  const { terms, yardstick } = workspace;
  const bands = weapon.bands ?? workspace.bands;
  const locks = locksOf(book, weapon);
  const reading = readTyped(ruleset, table, typed);
  const fault = 'message' in reading ? reading : undefined;
  const usable = workspace.usable.includes(weapon);
  const job = useLab(
    'assess',
    usable ? { terms, weapons: [name], yardstick } : null,
    TYPING_PAUSE_MS,
  );
  const report = job.latest?.reports[0];

  const draft = (next: Weapon): Promise<boolean> =>
    attempt(() => weaponShelf.setDraft(book, name, { table: next, bands: weapon.bands }));
  const type = (cells: Typed): void => {
    const all = new Map([...typed, ...cells]);
    const read = readTyped(ruleset, table, all);
    setTyped(all);
    if ('table' in read) void draft(read.table);
  };
  const discard = (): void => {
    setTyped(NOTHING_TYPED);
    weaponShelf.setDraft(book, name, undefined);
  };
  const save = (next: Banded, note: string): void => {
    setTyped(NOTHING_TYPED);
    void saveVersions(weaponShelf, book, [[name, next]], note);
  };
  const lock = (cell: string): void =>
    weaponShelf.setLocks(
      book,
      name,
      locks.includes(cell) ? locks.filter((other) => other !== cell) : [...locks, cell],
    );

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
              {report && <Scored report={report} />}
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
            <WeaponDetails description={description} table={table} onChange={draft} />
            <AbilityField
              book={book}
              label="Its abilities"
              value={table.abilities}
              onChange={(abilities) => draft({ ...table, abilities })}
            />
            <SaveRow
              book={book}
              kind="weapons"
              name={name}
              edited={edited}
              faulty={!!fault}
              onSave={() => save(weapon, 'Edited')}
              onUndo={discard}
            />
          </section>
          {usable && (
            <>
              <JobCard
                job={tuneJob}
                subject={{
                  terms: workspace.terms,
                  yardstick: workspace.yardstick,
                  weapon: weapon.name,
                  locks,
                }}
                title="Tune it"
                lead="The smallest changes that bring it to a score."
                button={{ label: 'Tune', icon: WandSparkles, disabled: !!fault }}
                expected={report?.par}
                offer={(tuning) => (
                  <Proposals
                    ruleset={workspace.ruleset}
                    tuning={tuning}
                    from={weapon.table}
                    verb="Apply"
                    onPick={(table) => save({ ...weapon, table }, 'Tuned')}
                  />
                )}
              />
              <Charts of={report} draw={spreadChart} />
            </>
          )}
          <VersionsCard
            workspace={workspace}
            weapon={weapon}
            report={job.output?.reports[0]}
            onRestore={(version) => save(version, 'Restored')}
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
