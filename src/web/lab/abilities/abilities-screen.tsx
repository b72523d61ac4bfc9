import { NameButton } from '../../kit/name-dialog.tsx';
import './abilities.css';
import { ClipboardPaste, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeAbility } from '../../../combat/abilities/sentences.ts';
import { conditionsAmong } from '../../../content/tables/abilities.ts';
import type { AbilityRanking, Worth } from '../../../lab/abilities/jobs.ts';
import { newRule } from '../../../lab/abilities/menus.ts';
import { finePoints, hpInWords } from '../../../lab/abilities/words.ts';
import { abilityRankingChart, assumedBy, rankJob } from '../../../lab/jobs/ability-worth.ts';
import { SelectField } from '../../kit/fields.tsx';
import { abilityShelf } from '../../rulebook/shelves.ts';
import { navigate } from '../../shell/router.ts';
import { abilityAddress, labAddress } from '../addresses.ts';
import { ExportButton } from '../armory/export-button.tsx';
import { SaveChart } from '../parts/chart-figure.tsx';
import { Heading } from '../parts/heading.tsx';
import { JobStatus } from '../work/job-status.tsx';
import { TYPING_PAUSE_MS, useLab } from '../work/use-lab.ts';
import { type ScreenProps, type Workspace, workspaceOf } from '../workspace.ts';
import { ABILITY_ORIGINS, knownIn, originOf, placeIn } from './known.ts';
import { trialIn } from './trial-fields.tsx';

export function AbilitiesScreen({ workspace }: ScreenProps): JSX.Element {
  const { book, ruleset, terms } = workspace;
  const known = knownIn(workspace);
  const own = Object.keys(terms.abilities ?? {});
  const conditions = conditionsAmong(known);
  // The designer's own are measured first.
  const abilities = Object.keys(known)
    .filter((name) => !conditions.includes(name))
    .sort((a, b) => Number(own.includes(b)) - Number(own.includes(a)));
  const { trial, controls } = trialIn(workspace);
  const job = useLab('rankAbilities', { ...trial, abilities }, TYPING_PAUSE_MS);
  const { worths = [], refused = [] }: Partial<AbilityRanking> = job.output ?? {};
  const ranked = worths.map(({ ability }) => ability);
  const apart = worths.some(({ ground }) => ground === 'duel')
    ? worths.filter(({ ground }) => ground === 'crowd')
    : [];
  const main = worths.filter((worth) => !apart.includes(worth));
  const row = (name: string, rank?: number, worth?: Worth): JSX.Element => (
    <li key={name}>
      <span class="rank">{rank}</span>
      <p class="ranked-name">
        <a href={abilityAddress(ruleset, name)}>{name}</a>{' '}
        <span class={`origin ${originOf(book, name)}`}>
          {ABILITY_ORIGINS[originOf(book, name)]}
        </span>
      </p>
      <p class="ranked-rules">
        {describeAbility(known[name] ?? [])}{' '}
        <em>{refused.find(({ ability }) => ability === name)?.reason ?? worth?.note}</em>
      </p>
      {worth && <WorthFigures worth={worth} />}
    </li>
  );
  const rows = (some: readonly Worth[]): JSX.Element[] =>
    some.map((worth, index) => row(worth.ability, index + 1, worth));
  return (
    <>
      <Heading
        title="Abilities"
        lead="What each is worth, strongest first. Open one to change it or tune it."
      >
        <NewAbilityButton workspace={workspace} />
        <a class="button" href={labAddress(ruleset, 'import')}>
          <ClipboardPaste size={18} aria-hidden /> Import
        </a>
        {own.length > 0 ? (
          <ExportButton workspace={workspace} abilities={own} />
        ) : (
          <ExportButton
            workspace={workspaceOf(book, { abilities: known })}
            abilities={Object.keys(known)}
          />
        )}
      </Heading>
      {controls}
      <section class="card stack" aria-label="Ranking" aria-busy={job.status === 'running'}>
        <JobStatus job={job} doing={rankJob.doing} />
        <ol class="ranking of-abilities">
          {rows(main)}
          {abilities.filter((name) => !ranked.includes(name)).map((name) => row(name))}
        </ol>
        {job.output && (
          <div class="row ranking-foot">
            <p class="hint">A point is one more fight won in a hundred. {assumedBy(main)}</p>
            <SaveChart chart={abilityRankingChart(job.output)} />
          </div>
        )}
      </section>
      {apart.length > 0 && (
        <section class="card stack" aria-label="In a crowd">
          <h2>In a crowd</h2>
          <ol class="ranking of-abilities">{rows(apart)}</ol>
          <p class="hint">These do little or nothing in a duel. {assumedBy(apart)}</p>
        </section>
      )}
      <section class="card stack" aria-label="Conditions">
        <h2>Conditions</h2>
        <ul class="ranking of-abilities">{conditions.map((name) => row(name))}</ul>
        <p class="hint">Other abilities give these, and their worth is counted there.</p>
      </section>
    </>
  );
}

const WorthFigures = ({ worth: { gain, interval, inHp } }: { worth: Worth }): JSX.Element => (
  <p class="ranked-worth">
    <strong class="ranked-score">{finePoints(gain)}</strong>
    {interval && <span class="hint">{interval.map(finePoints).join(' to ')}</span>}
    {inHp && <span class="hint">{hpInWords(inHp)}</span>}
  </p>
);

function NewAbilityButton({ workspace }: { workspace: Workspace }): JSX.Element {
  const [model, setModel] = useState('');
  const known = knownIn(workspace);
  const create = (name: string): void => {
    const checked = abilityShelf.checkName(workspace.book, name);
    const rules = known[model] ?? [newRule(placeIn(workspace, []))];
    void abilityShelf.save(
      workspace.book,
      [[checked, { rules }]],
      model ? `Copied from ${model}` : 'Created',
    );
    navigate(abilityAddress(workspace.ruleset, checked));
  };
  return (
    <NameButton
      kind="primary"
      icon={Plus}
      label="New ability"
      title="A new ability"
      verb="Create"
      onSave={create}
    >
      <SelectField
        label="Start from"
        hint={known[model] && describeAbility(known[model])}
        value={model}
        choices={[{ value: '', label: 'A new sentence' }, ...Object.keys(known).sort()]}
        onChange={setModel}
      />
    </NameButton>
  );
}
