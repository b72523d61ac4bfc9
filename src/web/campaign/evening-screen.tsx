import { ArrowUp, Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { planOf, type Stage } from '../../campaign/campaign.ts';
import {
  against,
  calledOffOn,
  methodOf,
  waysOf,
  weakestOf,
  wordChance,
} from '../../lab/evening-words.ts';
import { download, fileStem } from '../browser/files.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Segments, SelectField } from '../kit/fields.tsx';
import { attempt, Notice } from '../kit/notices.tsx';
import { type CampaignProps, changeCampaign, checkUnchanged } from './changes.ts';
import { EncounterFigures, Figures, useForecasts } from './odds.tsx';

const REST_CHOICES = [
  { value: 'none', label: 'No rest' },
  { value: 'partial', label: 'Partial rest' },
  { value: 'full', label: 'Full rest' },
] as const;

export function EveningScreen({ campaign }: CampaignProps): JSX.Element {
  const { evening, encounters } = campaign;
  const [forecast] = useForecasts(campaign, evening.length > 0 ? [evening] : []);
  const odds = forecast && 'encounters' in forecast ? forecast : undefined;
  const set = (changed: Stage[]): Promise<boolean> =>
    attempt(() =>
      changeCampaign(campaign, (now) => {
        checkUnchanged('The evening', evening, now.evening);
        return { kind: 'set', evening: changed };
      }),
    );
  const save = async (): Promise<void> => {
    const { writeScenario } = await import('../../content/scenario-file.ts');
    download(
      `${fileStem(campaign.name)}.yaml`,
      writeScenario(planOf(campaign)),
      'application/yaml',
    );
  };
  if (encounters.length === 0) return <p>Prepare some encounters first, under Play.</p>;
  return (
    <section class="stack campaign-column" aria-label="Evening">
      <p class="muted">
        Line up encounters, and bots play them through with wounds and spent uses carried.
      </p>
      {evening.map((stage, place) => {
        const others = evening.toSpliced(place, 1);
        return (
          <div key={place} class="stack">
            <article class="card stack" data-weakest={odds?.weakest === place || undefined}>
              <div class="encounter-head">
                <h3>
                  {place + 1}. {stage.encounter}
                </h3>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${stage.encounter} earlier`}
                  disabled={place === 0}
                  onClick={() => set(others.toSpliced(place - 1, 0, stage))}
                />
                <IconButton
                  icon={Trash2}
                  label={`Leave out ${stage.encounter}`}
                  onClick={() => set(others)}
                />
              </div>
              {odds && <EncounterFigures odds={odds} place={place} />}
            </article>
            {place < evening.length - 1 && (
              <Segments
                hideLabel
                label={`After ${stage.encounter}`}
                choices={REST_CHOICES}
                value={stage.rest ?? 'none'}
                onChange={(rest) =>
                  set(evening.with(place, { ...stage, rest: rest === 'none' ? undefined : rest }))
                }
              />
            )}
          </div>
        );
      })}
      <SelectField
        key={evening.length}
        label="Add an encounter"
        value=""
        choices={[{ name: '' }, ...encounters].map(({ name }) => ({
          value: name,
          label: name || 'Choose…',
        }))}
        onChange={(encounter) => encounter && set([...evening, { encounter }])}
      />
      {forecast === null && <p class="hint">Playing it through…</p>}
      {forecast && 'problem' in forecast && <Notice>{forecast.problem}</Notice>}
      {odds && (
        <section class="card stack" aria-label="The whole evening">
          <h2>The whole evening</h2>
          <Figures
            odds={odds}
            columns={{
              'Wins them all': ({ win }) => wordChance(win),
              'Someone falls': ({ falls }) => wordChance(falls),
            }}
          />
          {waysOf(odds).map((way) => (
            <p key={way.foes}>
              {against(way, [weakestOf(way.odds), ...calledOffOn(way.odds)].join(' '))}
            </p>
          ))}
          <p class="hint">
            {methodOf(odds, 'evening')} An encounter’s figures count the evenings that got that far.
          </p>
        </section>
      )}
      <div class="row">
        <Button icon={Download} onClick={() => attempt(save)}>
          Save for the command line
        </Button>
      </div>
    </section>
  );
}
