import type { JSX } from 'preact';
import { type Campaign, type Plan, planOf } from '../../campaign/campaign.ts';
import { counted } from '../../core/wording.ts';
import type { EncounterOdds } from '../../lab/evening.ts';
import { calledOffIn, type Worded, wordChance, wordHp } from '../../lab/evening-words.ts';
import { createRunner } from '../jobs/runner.ts';
import { useJob } from '../jobs/use-job.ts';
import { Notice } from '../kit/notices.tsx';
import type { campaignJobs, Forecast } from './jobs.ts';

const PAUSE_MS = 200;

const runner = createRunner<typeof campaignJobs>(
  () => new Worker(new URL('./campaign.worker.ts', import.meta.url), { type: 'module' }),
);

/** The odds of each evening against the party as it stands. They sharpen as more are played. */
export function useForecasts(campaign: Campaign, evenings: readonly Plan['evening'][]): Forecast[] {
  const plan = { ...planOf(campaign), evening: [] };
  const input = evenings.length > 0 ? { plan, evenings } : null;
  const { output, error } = useJob(runner, 'forecast', input, PAUSE_MS);
  return evenings.map((_, place) =>
    error ? { problem: error.message } : (output?.[place] ?? null),
  );
}

export const Figures = ({ figures }: { figures: Record<string, Worded> }): JSX.Element => (
  <dl class="odds">
    {Object.entries(figures).map(([label, { figure, range }]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>
          <strong>{figure}</strong> <span class="hint">{range}</span>
        </dd>
      </div>
    ))}
  </dl>
);

export const EncounterFigures = ({ odds }: { odds: EncounterOdds }): JSX.Element => (
  <>
    <Figures
      figures={{
        'Party wins': wordChance(odds.win),
        'Someone falls': wordChance(odds.falls),
        'HP cost': wordHp(odds.hpCost),
      }}
    />
    {odds.calledOff > 0 && <p class="hint">{calledOffIn(odds)}</p>}
  </>
);

/** The odds of one encounter alone. */
export function Odds({ forecast }: { forecast: Forecast | undefined }): JSX.Element {
  if (forecast && 'problem' in forecast) return <Notice>{forecast.problem}</Notice>;
  const odds = forecast?.encounters[0];
  return (
    <div class="odds-box">
      {odds && <EncounterFigures odds={odds} />}
      <p class="hint">
        {odds
          ? `From ${counted(odds.fights, 'fight')} among bots, with 95% intervals.`
          : 'Working out the odds…'}
      </p>
    </div>
  );
}
