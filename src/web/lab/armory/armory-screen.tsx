import { choiceSetting } from '../address-settings.ts';
import './armory.css';
import { ClipboardPaste, Plus, Scale } from 'lucide-preact';
import type { JSX } from 'preact';
import { foldName } from '../../../core/names.ts';
import { counted } from '../../../core/wording.ts';
import { assessJob, rankingChart } from '../../../lab/jobs/assess.ts';
import type { WeaponReport } from '../../../lab/workbench/results.ts';
import { Segments, TextField } from '../../kit/fields.tsx';
import { hasRebalanced } from '../../rulebook/contents.ts';
import { textSetting } from '../address-settings.ts';
import { labAddress } from '../addresses.ts';
import { ClassRanking } from '../characters/class-ranking.tsx';
import { isOwn, namesOf } from '../entries.ts';
import { SaveChart } from '../parts/chart-figure.tsx';
import { Heading } from '../parts/heading.tsx';
import { MeasureBar } from '../parts/measure-bar.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import type { ScreenProps } from '../workspace.ts';
import { ExportButton } from './export-button.tsx';
import { RankedWeapon } from './ranked-weapon.tsx';
import { RebalancedOffer } from './rebalanced-offer.tsx';

/** A list this long is taken in at a glance, and needs no search box. */
const SHORT_LIST = 12;

function tallyOf(reports: readonly WeaponReport[]): string {
  const parts = (['too strong', 'fair', 'too weak'] as const).flatMap((standing) => {
    const count = reports.filter((report) => report.standing === standing).length;
    return count === 0 ? [] : `${count} ${standing}`;
  });
  return `${counted(reports.length, 'weapon')}: ${parts.join(', ')}`;
}

export function ArmoryScreen({ workspace }: ScreenProps): JSX.Element {
  const { ruleset, entries, usable, terms, yardstick } = workspace;
  const [search, setSearch] = textSetting('find');
  const show = choiceSetting('show', { all: 'All', own: 'Mine', unfair: 'Not fair' });
  const weapons = namesOf(usable);
  const job = useLab(
    'assess',
    weapons.length ? { terms, weapons, yardstick } : null,
    TYPING_PAUSE_MS,
  );
  const assessment = job.latest;
  const reports = new Map(assessment?.reports.map((report) => [report.name, report]));
  const rows = entries
    .map((weapon) => ({ weapon, report: reports.get(weapon.name) }))
    .filter(({ weapon }) => foldName(weapon.name).includes(foldName(search)))
    .filter(
      ({ weapon, report }) =>
        ({ all: true, own: isOwn(weapon), unfair: report?.standing !== 'fair' })[show.value],
    )
    .sort((a, b) => (b.report?.score ?? -1) - (a.report?.score ?? -1));
  return (
    <>
      <Heading
        title="Armory"
        lead="Every weapon, strongest first. Open one to change it or tune it."
      >
        <a class="button primary" href={labAddress(ruleset, 'import')}>
          <ClipboardPaste size={18} aria-hidden /> Import
        </a>
        <a class="button" href={labAddress(ruleset, 'new')}>
          <Plus size={18} aria-hidden /> New weapon
        </a>
        <a class="button" href={labAddress(ruleset, 'balance')}>
          <Scale size={18} aria-hidden /> Tune them all
        </a>
        <ExportButton workspace={workspace} />
      </Heading>
      <MeasureBar workspace={workspace} />
      <section class="card stack" aria-label="Ranking" aria-busy={job.status === 'running'}>
        <div class="row ranking-head">
          {job.status === 'done' && assessment ? (
            <h2>{tallyOf(assessment.reports)}</h2>
          ) : (
            <JobStatus job={job} doing={assessJob.doing} />
          )}
          <Segments label="Show" hideLabel {...show} />
        </div>
        {(entries.length > SHORT_LIST || search !== '') && (
          <TextField label="Find a weapon" value={search} onChange={setSearch} />
        )}
        <ol class="ranking">
          {rows.map(({ weapon, report }) => (
            <RankedWeapon
              key={weapon.name}
              ruleset={ruleset}
              weapon={weapon}
              report={report}
              usable={usable.includes(weapon)}
            />
          ))}
        </ol>
        {rows.length === 0 && <p class="muted">No weapon fits. Import some, or make a new one.</p>}
        {assessment && (
          <div class="row ranking-foot">
            <p class="hint">
              A score is the chance to win, with a draw as half a win. The shaded stretch is fair.{' '}
              {assessment.assumes}
            </p>
            <SaveChart chart={rankingChart(assessment)} />
          </div>
        )}
      </section>
      <ClassRanking workspace={workspace} />
      {hasRebalanced(ruleset) && <RebalancedOffer workspace={workspace} />}
    </>
  );
}
